import sys

n, money, *words = sys.stdin.read().split()
items = sorted(zip(map(int, words[1::2]), words[::2]))
total = sum(price for price, _ in items)
while total > int(money):
    total -= items.pop()[0]
if items:
    print(len(items))
    print(*(name for _, name in reversed(items)))
else:
    print("impossible")
