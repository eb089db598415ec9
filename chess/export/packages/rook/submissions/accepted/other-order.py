#!/usr/bin/env python3
import sys

for file, rank in sys.stdin.read().split()[1:]:
    for square in (f + r for r in "87654321" for f in "abcdefgh"):
        if (square[0] == file) != (square[1] == rank):
            print(square)
