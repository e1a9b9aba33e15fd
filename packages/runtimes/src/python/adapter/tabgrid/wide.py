"""A browser's Python has 32 bits. This hides that where it would change a result without a word."""

import importlib.util
import sys
from typing import Any


def _widen_maxsize(folder: str) -> None:
    """An app takes `sys.maxsize` for infinity, or draws a seed below it. Libraries hand it to C."""
    narrow = vars(sys).pop("maxsize")

    def missing(name: str) -> int:
        if name != "maxsize":
            raise AttributeError(f"module 'sys' has no attribute {name!r}", name=name, obj=sys)
        file = sys._getframe(1).f_code.co_filename
        return 2**63 - 1 if file.startswith(folder + "/") else int(narrow)

    vars(sys)["__getattr__"] = missing


def widen(folder: str, patcher: Any) -> None:
    _widen_maxsize(folder)
    if importlib.util.find_spec("numpy"):
        from . import numpy64

        numpy64.widen(patcher)
