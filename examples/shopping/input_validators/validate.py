import re
import sys

NUMBER = "([1-9][0-9]*)"
first = re.fullmatch(f"{NUMBER} {NUMBER}\n", sys.stdin.buffer.readline().decode())
assert first, "expected n and b"
n, money = map(int, first.groups())
assert 1 <= n <= 100000, "n is out of range"
assert 1 <= money <= 10**9, "b is out of range"
names = set()
for _ in range(n):
    item = re.fullmatch(f"([a-z]{{1,8}}) {NUMBER}\n", sys.stdin.buffer.readline().decode())
    assert item, "expected a name and a price"
    assert 1 <= int(item[2]) <= 10**9, "p is out of range"
    assert item[1] not in names, "a name is repeated"
    names.add(item[1])
assert sys.stdin.buffer.read() == b"", "there is text after the end"
sys.exit(42)
