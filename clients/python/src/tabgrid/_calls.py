"""A call as a bag's row, and the app that makes such calls."""

import base64
import dataclasses
import functools
import hashlib
import importlib.metadata
import json
import sys
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

from ._remote import calls
from ._shipping import Needs, pickled
from ._sources import files_of_modules, root_of_own

APP_NAME = "_calls.py"
FILE_COLUMNS = ("context_file", "arguments_file")
# A larger pickle is a file, which is stored and fetched once however many calls have it.
_MOST_INLINE_BYTES = 2048
_MOST_TEXT_CHARACTERS = 1000


@dataclasses.dataclass
class Call:
    row: dict[str, Any]
    needs: Needs
    # The pickles that the row names.
    files: dict[str, bytes]


def _part(column: str, data: bytes, needs: Needs) -> Call:
    if len(data) <= _MOST_INLINE_BYTES:
        return Call({column: base64.b64encode(data).decode()}, needs, {})
    name = f"{hashlib.sha256(data).hexdigest()[:24]}.pickle"
    return Call({f"{column}_file": name}, needs, {name: data})


def _is_legible(value: Any) -> bool:
    """Whether JSON holds it exactly. Such arguments can be read on the dashboard."""
    if type(value) is str:
        return len(value) < _MOST_TEXT_CHARACTERS and value.isprintable()
    return (
        value is None
        or type(value) in (bool, float)
        or (type(value) is int and value.bit_length() < 256)
    )


def name_of(function: Any) -> str:
    while isinstance(function, functools.partial):
        function = function.args[0] if function.func is calls.over_chunk else function.func
    return str(getattr(function, "__name__", type(function).__name__))


class Packer:
    def __init__(self) -> None:
        self._sent_states: set[bytes] = set()
        self._latest: tuple[bytes, Call] | None = None

    def context(self, function: Callable[..., Any]) -> Call:
        """The function with all that it uses, as that is now."""
        if not callable(function):
            raise TypeError(f"{type(function).__name__!r} object is not callable")
        name = name_of(function)
        data, needs = pickled(name, function)
        latest = self._latest
        if latest is None or latest[0] != data:
            part = _part("context", data, needs)
            latest = self._latest = data, Call({"function": name, **part.row}, needs, part.files)
        return latest[1]

    def call(self, context: Call, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Call:
        if all(map(_is_legible, [*args, *kwargs.values()])):
            shown = {"args": list(args), **({"kwargs": dict(kwargs)} if kwargs else {})}
            return Call({"function": None, **shown, **context.row}, context.needs, context.files)
        what = f"An argument of {context.row['function']}"
        part = _part("arguments", *pickled(what, (args, dict(kwargs)), self._sent_states))
        return Call(context.row | part.row, context.needs | part.needs, context.files | part.files)


@functools.cache
def _distributions() -> Mapping[str, list[str]]:
    return importlib.metadata.packages_distributions()


def _requirement_for(module: str, pinned: bool) -> str | None:
    """A pure package is asked for in the version that is installed here. Few compiled ones exist in it."""
    names = set(_distributions().get(module, ()))
    if len(names) != 1 or module in sys.stdlib_module_names:
        return None
    distribution = importlib.metadata.distribution(*names)
    is_pure = "Root-Is-Purelib: true" in (distribution.read_text("WHEEL") or "")
    return (
        f"{distribution.name}=={distribution.version}" if pinned and is_pure else distribution.name
    )


def app_for(needs: Needs, requirements: Sequence[str], pinned: bool) -> dict[str, bytes]:
    """The app's files by name."""
    tops = sorted({name.partition(".")[0] for name in needs.imports} - sys.stdlib_module_names)
    # Only what a function surely needs can stop the bag.
    late = sorted(
        {name.partition(".")[0] for name in needs.late_imports | needs.imports} - set(tops)
    )
    known = (
        [] if requirements else [each for name in tops if (each := _requirement_for(name, pinned))]
    )
    sources = {each.key: tuple(each) for each in sorted(needs.sources, key=lambda each: each.key)}
    lines = [
        "# /// script",
        f"# dependencies = {json.dumps([*requirements, *known])}",
        "# ///",
        '"""Made by tabgrid.Executor. Each row is a call of one of these functions."""',
        *(f"import {name}" for name in tops),
        "from _grid.calls import prepare, run",
        "def for_the_server_to_fetch():",
        *(f"    import {name}" for name in late),
        "    pass",
        "SOURCES = {",
        *(f"    {key!r}: {source!r}," for key, source in sources.items()),
        "}",
        f"prepare(SOURCES, {sorted(needs.imports | needs.late_imports)!r})",
    ]
    remote = Path(calls.__file__).parent
    files = {f"_grid/{path.name}": path.read_bytes() for path in sorted(remote.glob("*.py"))}
    for name in sorted(needs.own_imports):
        if root := root_of_own(name):
            files |= files_of_modules(root, [name])
    return {APP_NAME: "\n".join([*lines, ""]).encode(), **files}
