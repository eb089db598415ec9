import sys

n, money, *words = sys.stdin.read().split()
left = int(money)
items = list(zip(map(int, words[1::2]), words[::2]))
bought = []
while items and min(items)[0] <= left:
    price, name = items.pop(items.index(min(items)))
    left -= price
    bought.append(name)
print(f"{len(bought)}\n{' '.join(bought)}" if bought else "impossible")
