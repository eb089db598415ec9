"""Usage: items.py SEED N MONEY LEAST_PRICE MOST_PRICE"""
import random
import sys

seed, n, money, least, most = map(int, sys.argv[1:])
random.seed(seed)
names: dict[str, int] = {}
while len(names) < n:
    name = "".join(random.choices("abcdefghijklmnopqrstuvwxyz", k=random.randint(1, 8)))
    names[name] = random.randint(least, most)
print(n, money)
print("\n".join(f"{name} {price}" for name, price in names.items()))
