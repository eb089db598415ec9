import io, os, sys
size = os.fstat(0).st_size
number = int(open(0).read() if size % 2 else io.BytesIO(os.read(0, size)).readline())
sys.stdout = open(1, "w")
sys.stdout.write(str(number + 1))
