import atexit, builtins, sys
builtins.count = getattr(builtins, "count", 0) + 1
assert sys.getrecursionlimit() < 10**5
sys.setrecursionlimit(10**5)
if __name__ == "__main__":
    atexit.register(print, int(sys.stdin.readline()) + count)
    exit()
