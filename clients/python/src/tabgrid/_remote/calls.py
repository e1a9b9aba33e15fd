"""Rebuilds the scientist's functions and classes on a host, and makes one call.

Bytecode differs between versions of Python, so a function comes as its source. The values that it
uses come in a pickle, which goes only this way: from the scientist into the sandbox.
"""

import ast
import base64
import builtins
import contextlib
import importlib
import io
import itertools
import json
import linecache
import os
import pickle
import random
import sys
import types
from collections.abc import Iterator
from typing import Any

from . import codec

RESULT_FILE = "tabgrid-result.json"
# What a row names in a file column where it has no file of its own.
NO_FILE = "tabgrid-none"
ARGUMENTS_NOTE = "Raised with "
_MOST_OUTPUT_CHARACTERS = 200_000
_MOST_NOTE_CHARACTERS = 2_000
_MOST_BRACKETS = 40

_codes: dict[str, types.CodeType] = {}
_modules: dict[str, types.ModuleType] = {}
_classes: dict[str, type] = {}


def codes_in(code: types.CodeType) -> Iterator[types.CodeType]:
    yield code
    for each in code.co_consts:
        if isinstance(each, types.CodeType):
            yield from codes_in(each)


def _compile(file: str, line: int, text: str, free: list[str], owner: str | None) -> types.CodeType:
    """The function is put inside one that has its free variables, in a class named as its own is."""
    file = os.path.abspath(file)
    lines: list[str] = linecache.cache.setdefault(file, (0, None, [], file))[2]  # type: ignore[misc]
    own_lines = text.splitlines(keepends=True)
    lines += ["\n"] * (line - 1 + len(own_lines) - len(lines))
    lines[line - 1 : line - 1 + len(own_lines)] = own_lines
    is_indented = text[0].isspace()
    tree: Any = ast.parse(f"if 1:\n{text}" if is_indented else text)
    [statement] = (tree.body[0] if is_indented else tree).body
    ast.increment_lineno(statement, line - 1 - is_indented)
    function: Any = statement.value if isinstance(statement, ast.Expr) else statement
    function.args.defaults = []
    function.args.kw_defaults = [None] * len(function.args.kwonlyargs)
    name = "<lambda>" if isinstance(function, ast.Lambda) else function.name
    # A function that calls itself would otherwise find its name among the free variables.
    scope = f"global {name}" if name.isidentifier() and name not in free else "pass"
    holder: Any = ast.parse(f"class {owner or '_'}:\n def __holder__({', '.join(free)}): {scope}")
    holder.body[0].body[0].body.append(statement)
    codes = codes_in(compile(holder, file, "exec", dont_inherit=True))
    return next(each for each in itertools.islice(codes, 3, None) if each.co_name == name)


def prepare(sources: dict[str, Any], imports: list[str]) -> None:
    """Runs once in each worker, and every task starts from what it leaves."""
    for key, source in sources.items():
        _codes[key] = _compile(*source)
    for name in imports:
        # The call that needs the module will fail with the reason.
        with contextlib.suppress(Exception):
            importlib.import_module(name)


def own_module(key: str) -> types.ModuleType:
    if key not in _modules:
        _modules[key] = types.ModuleType(key.partition(" ")[0])
        vars(_modules[key])["__builtins__"] = builtins
    return _modules[key]


def member(module: str, name: str) -> Any:
    return getattr(importlib.import_module(module), name)


def first(value: Any, _: object) -> Any:
    return value


def path(text: str) -> Any:
    return member("pathlib", "Path")(text)


def new_cell() -> types.CellType:
    return types.CellType()


def fill_cell(cell: types.CellType, content: list[Any]) -> None:
    [cell.cell_contents] = content


def new_function(key: str, module: types.ModuleType, cells: dict[str, types.CellType]) -> Any:
    code = _codes[key]
    closure = tuple(cells[name] for name in code.co_freevars)
    return types.FunctionType(code, vars(module), None, None, closure)


def fill_function(function: Any, state: Any) -> None:
    attributes, used = state
    for name, value in attributes.items():
        setattr(function, name, value)
    for module, names in used:
        vars(module).update(names)


def cached(function: Any, parameters: dict[str, Any]) -> Any:
    return member("functools", "lru_cache")(**parameters)(function)


def new_class(key: str, name: str, bases: tuple[type, ...], first: dict[str, Any]) -> type:
    if key not in _classes:
        _classes[key] = types.new_class(name, bases, None, lambda body: _fill(body, first))
    return _classes[key]


def _fill(body: Any, members: dict[str, Any]) -> None:
    # An enumeration's body sees only single assignments.
    for name, value in members.items():
        body[name] = value


def new_named_tuple(
    key: str, name: str, fields: list[str], defaults: list[Any], module: str
) -> type:
    if key not in _classes:
        make = member("collections", "namedtuple")
        _classes[key] = make(name, fields, rename=True, defaults=defaults, module=module)
    return _classes[key]


def fill_class(kind: type, state: Any) -> None:
    members, dataclass = state
    for name, value in members.items():
        setattr(kind, name, value)
        if hasattr(type(value), "__set_name__"):
            value.__set_name__(kind, name)
    if dataclass and "__dataclass_fields__" not in vars(kind):
        parameters, fields = dataclass
        dataclasses = importlib.import_module("dataclasses")
        slots = {
            name: vars(kind)[name] for name in fields if name in vars(kind).get("__slots__", ())
        }
        kind.__annotations__ = {
            name: dataclasses.InitVar if only_init else object
            for name, (only_init, _) in fields.items()
        }
        for name, (_, options) in fields.items():
            setattr(kind, name, dataclasses.field(**options))
        dataclasses.dataclass(kind, **parameters)
        for name, slot in slots.items():
            setattr(kind, name, slot)
    member("abc", "update_abstractmethods")(kind)


def over_chunk(function: Any, chunk: list[Any]) -> list[Any]:
    return [function(*args) for args in chunk]


def in_turn(*calls: tuple[Any, Any, Any]) -> list[Any]:
    return [function(*args, **kwargs) for function, args, kwargs in calls]


def own_stream(kind: Any) -> Any:
    """A generator that is made with no seed draws from the task's own stream."""
    return kind()


def own_children(kind: Any, entropy: Any, spawn_key: Any, pool_size: int) -> Any:
    spawned = random.SystemRandom().getrandbits(31)
    return kind(entropy, spawn_key=spawn_key, pool_size=pool_size, n_children_spawned=spawned)


class _Unpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        return super().find_class(module.replace("tabgrid._remote", str(__package__)), name)


def _unpickled(row: dict[str, Any], column: str, task: Any) -> Any:
    data = base64.b64decode(row[column]) if column in row else task.file(row[f"{column}_file"])
    return _Unpickler(io.BytesIO(data)).load()


def _encoded(value: Any) -> Any:
    return codec.encode(value, {kind: key for key, kind in _classes.items()})


def _note_arguments(error: Exception) -> None:
    """Where the exception's message alone would not give it back."""
    members = {name: each for name, each in vars(error).items() if not name.startswith("__")}
    if error.args == (str(error),) and not members:
        return
    with contextlib.suppress(TypeError, RecursionError):
        args = error.__reduce__()[1] if isinstance(error, OSError) else error.args
        text = json.dumps(_encoded([list(args), members]))
        if len(text) < _MOST_NOTE_CHARACTERS and sys.version_info >= (3, 11):
            error.add_note(ARGUMENTS_NOTE + text)


def _depth(value: Any) -> int:
    parts = value.values() if type(value) is dict else value if type(value) is list else None
    return 0 if parts is None else 1 + max(map(_depth, parts), default=0)


def run(row: dict[str, Any], task: Any) -> Any:
    function = _unpickled(row, "context", task)
    args, kwargs = (
        (row["args"], row.get("kwargs", {}))
        if "args" in row
        else _unpickled(row, "arguments", task)
    )
    try:
        result = function(*args, **kwargs)
    except Exception as error:
        _note_arguments(error)
        raise
    output = _encoded(result)
    text = json.dumps(output)
    if len(text) < _MOST_OUTPUT_CHARACTERS and _depth(output) < _MOST_BRACKETS:
        return output
    task.save_file(RESULT_FILE, text)
    return {"$": "file"}
