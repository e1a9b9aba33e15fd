"""Runs a plain script as `python script.py` would."""

import atexit
import builtins
import contextlib
import importlib
import io
import os
import sys
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType

from .generators import instances_of


class Script:
    def __init__(self, folder: str, file: str, imports: list[str]) -> None:
        self._path = os.path.join(folder, file)
        self._code = compile(Path(self._path).read_bytes(), self._path, "exec", dont_inherit=True)
        sys.stdout.reconfigure(line_buffering=False)
        for name in imports:
            # The script itself will fail at that import, with a traceback of its own.
            with contextlib.suppress(Exception):
                importlib.import_module(name)

    def run(self, args: list[str], env: list[str]) -> int:
        """Returns the exit status."""
        sys.argv = args
        os.environ.update(variable.split("=", 1) for variable in env)
        main = sys.modules["__main__"] = ModuleType("__main__")
        main.__file__ = self._path
        main.__loader__ = SourceFileLoader("__main__", self._path)
        vars(main)["__builtins__"] = builtins
        os._exit = sys.exit
        try:
            exec(self._code, vars(main))
        except SystemExit as end:
            if end.code is None or isinstance(end.code, int):
                return (end.code or 0) % 256
            print(end.code, file=sys.stderr)
            return 1
        finally:
            atexit._run_exitfuncs()
        return 0


def close_left_files() -> None:
    """Python does so as it exits. A file that wraps another goes first, or its buffer would be lost."""

    def depth(file: io.IOBase) -> int:
        inner = (io.RawIOBase, (io.BufferedWriter, io.BufferedRandom), io.BufferedIOBase)
        return next((at for at, kinds in enumerate(inner) if isinstance(file, kinds)), len(inner))

    for file in sorted(instances_of(io.IOBase), key=depth, reverse=True):
        with contextlib.suppress(ValueError):
            file.close()
