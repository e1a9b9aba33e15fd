"""What a call returned or raised. A volunteer wrote it, so nothing in it is evaluated."""

import json
import re
import sys
from typing import Any

from . import _classes
from ._errors import RemoteTraceback, TaskFailed
from ._remote import calls, codec

_PLUMBING = re.compile(r'  File "(_grid/|_calls\.py).*\n(    .*\n)*')
_NOTE = re.compile(rf"\n{calls.ARGUMENTS_NOTE}(\[.*)")
_HEADING = re.compile(r"([\w.<>]+)(?:: (.*))?", re.DOTALL)


def value_of(output: Any) -> Any:
    try:
        return codec.decode(output, _classes.sent)
    except Exception as error:
        raise TaskFailed(f"The result cannot be read: {error!r}") from None


def _class_named(name: str) -> type[Exception] | None:
    """Only among the classes that are loaded here already."""
    module, _, last = name.rpartition(".")
    own = [
        each
        for key, each in _classes.sent.items()
        if name in (key.split()[0], key.split()[0].removeprefix("__main__."))
    ]
    loaded = getattr(sys.modules.get(module or "builtins"), "__dict__", {})
    found = own[-1] if own else loaded.get(last)
    return found if isinstance(found, type) and issubclass(found, Exception) else None


def _rebuilt(message: str) -> Exception | None:
    note = _NOTE.search(message)
    heading = _HEADING.fullmatch(_NOTE.sub("", message))
    kind = heading and _class_named(heading[1])
    if not heading or not kind:
        return None
    try:
        args, members = value_of(json.loads(note[1])) if note else ([heading[2] or ""], {})
        # Only a built-in's own `__new__` and `__init__` are run.
        base: Any = next(each for each in kind.__mro__ if each.__module__ == "builtins")
        error: Exception = base.__new__(kind, *list.copy(args))
        base.__init__(error, *args)
        codec.set_members(error, members)
    except Exception:
        return None
    return error


def exception_of(error: dict[str, str], is_call: bool) -> Exception:
    """The same exception where its class is known here, with the host's traceback as its cause."""
    message, stack = error["message"], error.get("stack")
    exception = _rebuilt(message) if is_call else None
    if exception is None:
        exception = TaskFailed(_NOTE.sub("", message))
    if stack:
        exception.__cause__ = RemoteTraceback("\n" + _NOTE.sub("", _PLUMBING.sub("", stack)))
    return exception
