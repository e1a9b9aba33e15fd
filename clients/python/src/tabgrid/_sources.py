"""Finds the source of a function, and the files of a module."""

import __future__

import ast
import dis
import functools
import hashlib
import importlib.util
import linecache
import sys
import sysconfig
import types
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from ._errors import CannotSend
from ._remote.calls import codes_in

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)
_Function = ast.FunctionDef | ast.AsyncFunctionDef | ast.Lambda
# These differ with the statements around a function, as between a notebook's cell and a file.
_INCIDENTAL = {
    "NOP",
    "NOT_TAKEN",
    "CACHE",
    "EXTENDED_ARG",
    "PUSH_NULL",
    "PRECALL",
    "CALL",
    "CALL_KW",
    "KW_NAMES",
    "CALL_METHOD",
    "CALL_FUNCTION",
}
_TAG_LINE = 10_000_000


class Source(NamedTuple):
    file: str
    line: int
    text: str
    free: tuple[str, ...]
    # The class that the function is in, which its private names are made from.
    owner: str | None

    @property
    def key(self) -> str:
        return hashlib.sha256(repr(self).encode()).hexdigest()[:12]


@functools.cache
def _is_installed_file(file: str) -> bool:
    path = Path(file).resolve()
    if {"site-packages", "dist-packages"} & set(path.parts):
        return True
    return path.is_relative_to(Path(sysconfig.get_path("stdlib")).resolve())


def is_installed(module: types.ModuleType | None) -> bool:
    """Whether it is of the standard library or of a package, and not the scientist's own."""
    if module is None or module.__name__ in ("__main__", "__mp_main__"):
        return False
    file = vars(module).get("__file__") or next(iter(vars(module).get("__path__", ())), None)
    if file:
        return _is_installed_file(file)
    top = module.__name__.partition(".")[0]
    return top in sys.stdlib_module_names or (
        top != module.__name__ and is_installed(sys.modules.get(top))
    )


def _fingerprint(code: types.CodeType) -> list[Any]:
    steps: list[Any] = [code.co_varnames, code.co_argcount]
    for each in dis.get_instructions(code):
        if isinstance(each.argval, types.CodeType):
            steps.append(_fingerprint(each.argval))
        elif each.opname not in _INCIDENTAL and each.opname != "JUMP_FORWARD":
            value = None if each.opcode in dis.hasjrel + dis.hasjabs else each.argval
            # Until 3.11 a nested function's name is a constant. From 3.13 a class's line is one.
            is_place = "<locals>" in str(value) or (
                type(value) is int
                and value == code.co_firstlineno
                and "__firstlineno__" in code.co_names
            )
            shown = sorted(map(repr, value)) if isinstance(value, frozenset) else repr(value)
            steps.append((each.opname.replace("METHOD", "ATTR"), None if is_place else shown))
    return steps


def _functions_in(
    node: ast.AST, owner: str | None = None
) -> Iterator[tuple[_Function, str | None]]:
    for child in ast.iter_child_nodes(node):
        if isinstance(child, _FUNCTIONS):
            yield child, owner
        yield from _functions_in(child, child.name if isinstance(child, ast.ClassDef) else owner)


def _text_of(node: _Function, lines: list[str]) -> str:
    if isinstance(node, ast.Lambda):
        return f"({ast.get_source_segment(''.join(lines), node)})\n"
    return "".join(lines[node.lineno - 1 : node.end_lineno])


def _find(code: types.CodeType, file: str, lines: list[str]) -> Source | None:
    """The function on the code's first line that compiles to that code."""
    try:
        tree = ast.parse("".join(lines))
    except (SyntaxError, ValueError):
        return None
    candidates = {}
    for node, owner in _functions_in(tree):
        first = min(each.lineno for each in [node, *getattr(node, "decorator_list", [])])
        if first == code.co_firstlineno and getattr(node, "name", "<lambda>") == code.co_name:
            candidates[node] = Source(
                file, node.lineno, _text_of(node, lines), code.co_freevars, owner
            )
    # pytest rewrites the functions that it finds, so they never match their source.
    if len(candidates) == 1 and any("@py" in "".join(each.co_names) for each in codes_in(code)):
        return next(iter(candidates.values()))
    # Each gets a line of its own, by which its code is found again.
    for at, node in enumerate(candidates):
        for each in [node, *getattr(node, "decorator_list", [])]:
            each.lineno = each.end_lineno = _TAG_LINE + at
            each.col_offset = each.end_col_offset = 0
    flags = ast.PyCF_ALLOW_TOP_LEVEL_AWAIT | code.co_flags & __future__.annotations.compiler_flag
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        whole = compile(tree, file, "exec", flags, dont_inherit=True)
    sources = list(candidates.values())
    for each in codes_in(whole):
        if each.co_firstlineno >= _TAG_LINE and _fingerprint(each) == _fingerprint(code):
            return sources[each.co_firstlineno - _TAG_LINE]
    return None


# Two equal code objects may have come from two files.
_found: dict[tuple[str, types.CodeType], Source] = {}


def source_of(function: types.FunctionType) -> Source:
    code = function.__code__
    key = (code.co_filename, code)
    if key in _found:
        return _found[key]
    file = Path(code.co_filename).name.strip("<>")
    module = str(function.__globals__.get("__name__"))
    if "." in module and file.endswith(".py"):
        file = f"{module.rpartition('.')[0].replace('.', '/')}/{file}"
    for _ in range(2):
        # From 3.13 the prompt's own input is kept by code object.
        of_prompt: Any = getattr(linecache, "_getlines_from_code", lambda _: [])
        lines = linecache.getlines(code.co_filename, function.__globals__) or of_prompt(code)
        if source := lines and _find(code, file, lines):
            _found[key] = source
            return source
        linecache.checkcache(code.co_filename)
    if lines:
        raise CannotSend(
            f"{code.co_filename} has changed since {code.co_name} was defined. Load it again"
        )
    raise CannotSend(f"the source of {code.co_name} is not kept. Define it in a file or a notebook")


class Names(NamedTuple):
    globals: tuple[str, ...]
    # Every name in the code, attributes too.
    all: frozenset[str]
    # Each import statement's module, its dots, and the names that it takes.
    imports: tuple[tuple[str, int, tuple[str, ...]], ...]


@functools.cache
def names_in(code: types.CodeType) -> Names:
    used: dict[str, None] = {}
    every, imports = set(), []
    for each in codes_in(code):
        every |= set(each.co_names)
        steps = [step for step in dis.get_instructions(each) if step.opname != "EXTENDED_ARG"]
        for at, step in enumerate(steps):
            if step.opname in ("LOAD_GLOBAL", "LOAD_NAME", "DELETE_GLOBAL"):
                used[step.argval] = None
            elif step.opname == "IMPORT_NAME":
                imports.append((step.argval, steps[at - 2].argval, steps[at - 1].argval or ()))
    return Names(tuple(used), frozenset(every), tuple(imports))


def files_of_modules(root: Path, names: list[str]) -> dict[str, bytes]:
    """The files under `root` that importing these modules would run, by their paths in it."""
    found: dict[str, bytes] = {}
    queue = list(names)
    for name in queue:
        parts = name.split(".")
        stems = ["/".join(parts[: at + 1]) for at in range(len(parts))]
        for path in (stem + ending for stem in stems for ending in (".py", "/__init__.py")):
            if path not in found and (root / path).is_file():
                found[path] = (root / path).read_bytes()
                queue += imported_by(found[path], path.split("/")[:-1])
    return found


def imported_by(source: bytes, package: list[str]) -> Iterator[str]:
    try:
        nodes = ast.walk(ast.parse(source))
    except SyntaxError:
        # The host's Python, which may be newer, will say what is wrong.
        return
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom):
            above = package[: len(package) + 1 - node.level] if node.level else []
            yield from (
                ".".join(filter(None, [*above, node.module, each.name])) for each in node.names
            )


def root_of_own(module: str) -> Path | None:
    """The folder that a module of the scientist's own is imported from. None for any other."""
    try:
        spec = importlib.util.find_spec(module.partition(".")[0])
    except (ImportError, ValueError):
        return None
    if spec is None or not (spec.has_location or spec.submodule_search_locations):
        return None
    path = next(iter(spec.submodule_search_locations or [str(spec.origin)]))
    return None if _is_installed_file(path) else Path(path).parent
