import sys

count = int(input())
numbers = [int(word) for word in input().split(" ")]
assert 1 <= count <= 1000 and len(numbers) == count, "the count is wrong"
assert all(abs(number) <= 100 for number in numbers), "a number is out of range"
assert sys.stdin.read() == "", "more follows"
sys.exit(42)
