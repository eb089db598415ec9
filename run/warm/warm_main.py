"""Usage: warm_main.py reuse|fork SOURCE ARGUMENT...

Runs a Python program on many inputs with one start of the interpreter; see
judge/sandbox/protocol.h. With "reuse", each input gets a new __main__ and new standard streams,
and library modules stay imported. With "fork", each gets a process of its own, which is forked
before the program's first line.
"""

from __future__ import annotations

import _ast
import _thread
import atexit
import builtins
import gc
import io
import os
import struct
import sys
import time
from types import CodeType, ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO, Any, Iterator, NoReturn

BATCH_FILE, START_PIPE, RECORD_PIPE, DONE_PIPE = range(3, 7)
SLICE_SECONDS = 0.05

real_open = io.open
opened: list[IO[Any]] = []


def give_up(*_: object, **__: object) -> NoReturn:
    """The judge then runs this input in a fresh process."""
    os._exit(0)


def open_stream(file: Any, *arguments: Any, **options: Any) -> IO[Any]:
    """As open, but the standard descriptors outlive their streams."""
    if isinstance(file, int) and len(arguments) < 6:
        options["closefd"] = False
    stream: IO[Any] = real_open(file, *arguments, **options)
    opened.append(stream)
    return stream


def close_streams() -> None:
    """Flushes as the interpreter does when it ends."""
    if not getattr(sys.stdout, "closed", False):
        sys.stdout.flush()
    while opened:
        try:
            opened.pop(0).close()
        except ValueError:  # It was detached.
            pass


def run_program(code: CodeType) -> int:
    module = sys.modules["__main__"] = ModuleType("__main__")
    vars(module).update(__file__=code.co_filename, __builtins__=builtins)
    status = 0
    try:
        exec(code, vars(module))
    except SystemExit as end:
        status = end.code & 255 if isinstance(end.code, int) else int(end.code is not None)
    except Exception:
        status = 1
    if (threading := sys.modules.get("threading")) and threading.active_count() > 1:
        threading._shutdown()
    atexit._run_exitfuncs()
    atexit._clear()
    return status


def run_with_new_streams(code: CodeType) -> int:
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        errors = "backslashreplace" if number == 2 else "surrogateescape"
        stream = open_stream(number, "w" if number else "r", -1, "utf-8", errors, "\n")
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    status = run_program(code)
    close_streams()
    return status


class Interpreter:
    """The state that programs change, as it was at the start."""

    def __init__(self, folder: str) -> None:
        self.folder = folder + "/"
        self.builtins = dict(vars(builtins))
        self.recursion_limit = sys.getrecursionlimit()
        self.path = list(sys.path)
        self.argv = list(sys.argv)
        self.module_count = len(sys.modules)

    def restore(self) -> None:
        if vars(builtins) != self.builtins:
            for name in vars(builtins).keys() - self.builtins.keys():
                delattr(builtins, name)
            vars(builtins).update(self.builtins)
        if sys.getrecursionlimit() != self.recursion_limit:
            sys.setrecursionlimit(self.recursion_limit)
        sys.path[:] = self.path
        sys.argv = list(self.argv)
        if decimal := sys.modules.get("decimal"):
            decimal.setcontext(decimal.Context())
        if len(sys.modules) != self.module_count:
            for name, module in list(sys.modules.items()):
                own = str(getattr(module, "__file__", "")).startswith(self.folder)
                if own and name != "__main__":
                    del sys.modules[name]
            self.module_count = len(sys.modules)


def each_input() -> Iterator[None]:
    """Puts one input after another on descriptor 0, until the judge hangs up."""
    while os.write(DONE_PIPE, b"!") and os.read(START_PIPE, 1):
        offset, end = 0, os.fstat(BATCH_FILE).st_size
        start = time.monotonic()
        while offset < end and time.monotonic() - start < SLICE_SECONDS:
            (size,) = struct.unpack("I", os.pread(BATCH_FILE, 4, offset))
            os.pwrite(0, os.pread(BATCH_FILE, size, offset + 4), 0)
            os.ftruncate(0, size)
            os.lseek(0, 0, os.SEEK_SET)
            offset += 4 + size
            yield
    give_up()


def record(status: int, seconds: float, memory_kib: int = 0) -> None:
    ends = [os.lseek(file, 0, os.SEEK_CUR) for file in (1, 2)]
    os.write(RECORD_PIPE, struct.pack("iIIII", status, int(seconds * 1e6), *ends, memory_kib))


def reuse_for_each_input(code: CodeType) -> None:
    for module in builtins, io:
        setattr(module, "open", open_stream)
    for name in "start_new_thread", "start_joinable_thread":
        setattr(_thread, name, give_up)
    interpreter = Interpreter(sys.path[0])
    for _ in each_input():
        start = time.monotonic()
        status = run_with_new_streams(code)
        interpreter.restore()
        record(status, time.monotonic() - start)


def import_libraries(source: bytes) -> None:
    """Imports those that the program starts with, once for all inputs. Its code does not run."""
    folder = sys.path.pop(0)
    is_alone = sum(not name.startswith(".") for name in os.listdir(folder)) == 1
    tree: Any = compile(source, sys.argv[0], "exec", _ast.PyCF_ONLY_AST)
    for statement in tree.body if is_alone else ():
        if isinstance(statement, (_ast.Import, _ast.ImportFrom)):
            tree.body = [statement]
            exec(compile(tree, sys.argv[0], "exec"), {})
        elif not isinstance(getattr(statement, "value", None), _ast.Constant):
            break
    sys.path.insert(0, folder)


def fork_for_each_input() -> None:
    """Returns only in a child, which then runs the program."""
    for _ in each_input():
        reader, writer = os.pipe()
        if (child := os.fork()) == 0:
            os.dup2(writer, 1)
            os.closerange(BATCH_FILE, max(reader, writer) + 1)
            return
        os.close(writer)
        while piece := os.read(reader, 65536):
            while piece:
                piece = piece[os.write(1, piece):]
        os.close(reader)
        _, status, usage = os.wait4(child, 0)
        # The next input would find its files.
        if os.listdir(os.environ["TMPDIR"]):
            give_up()
        record(int(status != 0), usage.ru_utime + usage.ru_stime, usage.ru_maxrss)


def main() -> None:
    mode = sys.argv[1]
    del sys.argv[:2]
    sys.path[0] = os.path.dirname(sys.argv[0])
    with real_open(sys.argv[0], "rb") as file:
        source = file.read()
    code = compile(source, sys.argv[0], "exec", dont_inherit=True)
    if mode == "reuse":
        return reuse_for_each_input(code)
    import_libraries(source)
    if sys.implementation.name != "cpython":
        fork_for_each_input()
        sys.exit(run_program(code))
    # CPython's own ending touches every object, and copying their pages takes longer than the run.
    gc.freeze()
    fork_for_each_input()
    status = run_program(code)
    del sys.modules["__main__"]
    gc.collect()
    close_streams()
    for stream in sys.stderr, *kept[2:]:
        if not stream.closed:
            stream.flush()
    os._exit(status)


# The first would take this file's globals with it, and the others would close descriptors.
kept: list[Any] = [sys.modules["__main__"], sys.stdin, sys.stdout, sys.stderr]
main()
