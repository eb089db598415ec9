import sys
from typing import NoReturn

MOST_GUESSES = 10


def reject(why: str) -> NoReturn:
    with open(sys.argv[3] + "/judgemessage.txt", "w") as message:
        print(why, file=message)
    sys.exit(43)


with open(sys.argv[1]) as test:
    n, secret = map(int, test.read().split())
print(n, flush=True)
for _ in range(MOST_GUESSES):
    line = sys.stdin.buffer.readline(100).strip()
    if not line.isdigit() or not 1 <= int(line) <= n:
        reject("expected a number from 1 to n")
    if int(line) == secret:
        print("correct", flush=True)
        sys.exit(42)
    print("higher" if secret > int(line) else "lower", flush=True)
reject("too many guesses")
