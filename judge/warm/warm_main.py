"""Usage: warm_main.py SOURCE ARGUMENT...

Runs a Python program on many inputs in one interpreter; see judge/sandbox/protocol.h.
Each input gets a new __main__ and new standard streams. Library modules stay imported.
"""

from __future__ import annotations

import _thread
import atexit
import builtins
import io
import os
import struct
import sys
import time
from types import CodeType, ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO, Any, NoReturn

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
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        errors = "backslashreplace" if number == 2 else "surrogateescape"
        stream = open_stream(number, "w" if number else "r", -1, "utf-8", errors, "\n")
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)
    module = sys.modules["__main__"] = ModuleType("__main__")
    module.__file__ = code.co_filename
    status = 0
    try:
        exec(code, vars(module))
    except SystemExit as end:
        status = end.code & 255 if isinstance(end.code, int) else int(end.code is not None)
    except Exception:
        status = 1
    atexit._run_exitfuncs()
    atexit._clear()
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


def serve_batch(code: CodeType, interpreter: Interpreter) -> None:
    batch = os.pread(BATCH_FILE, os.fstat(BATCH_FILE).st_size, 0)
    offset = 0
    start = now = time.monotonic()
    while offset < len(batch) and now - start < SLICE_SECONDS:
        (size,) = struct.unpack_from("I", batch, offset)
        offset += 4 + size
        os.pwrite(0, batch[offset - size:offset], 0)
        os.ftruncate(0, size)
        os.lseek(0, 0, os.SEEK_SET)
        status = run_program(code)
        interpreter.restore()
        before, now = now, time.monotonic()
        ends = [os.lseek(file, 0, os.SEEK_CUR) for file in (1, 2)]
        os.write(RECORD_PIPE, struct.pack("iIII", status, int((now - before) * 1e6), *ends))


def main() -> None:
    sys.argv.pop(0)
    sys.path[0] = os.path.dirname(sys.argv[0])
    with real_open(sys.argv[0], "rb") as source:
        code = compile(source.read(), sys.argv[0], "exec", dont_inherit=True)
    for module in builtins, io:
        setattr(module, "open", open_stream)
    for name in "start_new_thread", "start_joinable_thread":
        setattr(_thread, name, give_up)
    # The first would take this file's globals with it, and the others would close descriptors.
    kept = sys.modules["__main__"], sys.stdin, sys.stdout, sys.stderr
    interpreter = Interpreter(sys.path[0])
    while kept and os.write(DONE_PIPE, b"!") and os.read(START_PIPE, 1):
        serve_batch(code, interpreter)


main()
