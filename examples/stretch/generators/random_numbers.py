import random
import sys

random.seed(int(sys.argv[1]))
count = random.randint(1, 8)
print(count)
print(*(random.randint(-100, 100) for _ in range(count)))
