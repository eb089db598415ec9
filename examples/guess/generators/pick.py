import random
import sys

n, seed = map(int, sys.argv[1:])
print(n, random.Random(seed).randint(1, n))
