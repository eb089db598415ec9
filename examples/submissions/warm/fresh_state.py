import math
math.runs = getattr(math, "runs", 0) + 1
print(int(input()) + math.runs)
