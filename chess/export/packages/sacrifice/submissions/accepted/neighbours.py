#!/usr/bin/env python3
"""Looks at each square beside the black king, and asks whether the rook can get there."""
import sys


def distance(a, b):
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def passes(start, end, piece):
    return all(min(s, e) <= p <= max(s, e) for s, e, p in zip(start, end, piece))


squares = [(ord(f) - ord("a"), int(r) - 1) for f, r in sys.stdin.read().split()[1:]]
for king, rook, enemy in zip(squares[0::3], squares[1::3], squares[2::3]):
    around = [(enemy[0] + f, enemy[1] + r) for f in (-1, 0, 1) for r in (-1, 0, 1)]
    taken = any(
        (to[0] == rook[0]) != (to[1] == rook[1])
        and 0 <= min(to) <= max(to) < 8
        and distance(to, king) > 1
        and not passes(rook, to, king)
        and not passes(rook, to, enemy)
        for to in around
    )
    print("YES" if taken else "NO")
