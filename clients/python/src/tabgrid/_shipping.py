"""Pickles what a call needs. The scientist's own functions, classes and modules go by value."""

import abc
import dataclasses
import enum
import functools
import hashlib
import importlib
import importlib.util
import io
import pathlib
import pickle
import random
import sys
import types
from collections.abc import Iterator
from typing import Any

from . import _classes
from ._errors import CannotSend
from ._remote import calls, codec
from ._sources import Source, is_installed, names_in, root_of_own, source_of

_PROTOCOL = 5
_CACHED = type(functools.cache(len))
_FUNCTION_ATTRIBUTES = ("__name__", "__qualname__", "__module__", "__defaults__", "__kwdefaults__")
_OF_THIS_MACHINE = ("_thread", "threading", "socket", "sqlite3", "multiprocessing", "subprocess")


@dataclasses.dataclass
class Needs:
    """What a bag's app must have, to read some pickles."""

    sources: set[Source] = dataclasses.field(default_factory=set)
    imports: set[str] = dataclasses.field(default_factory=set)
    # Imported inside a function, which may never get there.
    late_imports: set[str] = dataclasses.field(default_factory=set)
    # The scientist's own modules that a function imports.
    own_imports: set[str] = dataclasses.field(default_factory=set)

    def __or__(self, other: "Needs") -> "Needs":
        return Needs(**{name: mine | vars(other)[name] for name, mine in vars(self).items()})

    def __le__(self, other: "Needs") -> bool:
        return all(mine <= vars(other)[name] for name, mine in vars(self).items())


class _Named:
    """Unpickles as its value. While that is pickled, the pickler knows its name."""

    def __init__(self, name: str, value: Any) -> None:
        self.name, self.value = name, value


class _End:
    """Follows the value of a `_Named`."""


def _is_found_by_name(value: Any) -> bool:
    found: Any = sys.modules.get(value.__module__)
    for name in value.__qualname__.split("."):
        found = getattr(found, name, None)
    return found is value


def _is_importable(value: Any) -> bool:
    return is_installed(sys.modules.get(value.__module__)) and _is_found_by_name(value)


class _Globals:
    """Unpickles as the module whose variables a function has."""

    def __init__(self, variables: dict[str, Any]) -> None:
        name = str(variables.get("__name__"))
        self.module = sys.modules.get(name)
        is_whole = self.module is not None and vars(self.module) is variables
        self.key = name if is_whole else f"{name} {id(variables)}"
        self.is_installed = is_whole and is_installed(self.module)

    def __reduce__(self) -> Any:
        return (importlib.import_module if self.is_installed else calls.own_module), (self.key,)


class Pickler(pickle.Pickler):
    def __init__(self, stream: io.BytesIO, sent_states: set[bytes] | None) -> None:
        """`sent_states` are the generators that earlier calls had. With None, none keeps its state."""
        super().__init__(stream, _PROTOCOL)
        self.needs = Needs()
        self.trail: list[str] = []
        self._sent_states = sent_states

    def reducer_override(self, value: Any) -> Any:
        if type(value) is _Named:
            self.trail.append(value.name)
            return calls.first, (value.value, _End())
        if type(value) is _End:
            self.trail.pop()
            return tuple, ()
        if type(value) is _Globals:
            return NotImplemented
        if isinstance(value, types.ModuleType):
            return self._module(value)
        if isinstance(value, type | types.FunctionType | _CACHED):
            return self._code(value)
        return self._instance(value)

    def _need(self, module: Any) -> None:
        if isinstance(module, str) and is_installed(sys.modules.get(module)):
            if module.partition(".")[0] == "tabgrid":
                raise CannotSend("a host cannot reach the grid")
            self.needs.imports.add(module)

    def _module(self, module: types.ModuleType) -> Any:
        if not is_installed(module):
            return calls.own_module, (module.__name__,)
        name = "os.path" if module.__name__ == "ntpath" else module.__name__
        self._need(name)
        return importlib.import_module, (name,)

    def _code(self, value: Any) -> Any:
        if str(value.__module__).startswith(calls.__package__ or ""):
            return NotImplemented
        if _is_importable(value) or value.__module__ == "builtins" and isinstance(value, type):
            self._need(value.__module__)
            return NotImplemented
        if isinstance(value, _CACHED):
            return calls.cached, (value.__wrapped__, value.cache_parameters())
        if isinstance(value, types.FunctionType):
            return self._function(value)
        if (
            type(value) in (type, abc.ABCMeta, enum.EnumMeta)
            or getattr(value, "_is_protocol", None) is not None
        ):
            if dataclasses.is_dataclass(value):
                self.needs.imports.add("dataclasses")
            return _classes.reduce(value, _Named)
        if (
            value.__module__ != "__main__"
            and _is_found_by_name(value)
            and root_of_own(value.__module__)
        ):
            self.needs.own_imports.add(value.__module__)
            return NotImplemented
        raise CannotSend(f"{value.__name__} has a metaclass. Move it to a module of its own")

    def _used_through(
        self, module: Any, names: frozenset[str], seen: set[int]
    ) -> Iterator[tuple[Any, dict[str, Any]]]:
        """What a function may read as `module.name`."""
        if not isinstance(module, types.ModuleType) or id(module) in seen:
            return
        seen.add(id(module))
        used = {name: each for name, each in vars(module).items() if name in names}
        if is_installed(module):
            # `import scipy.stats` leaves only `scipy` to see.
            used = {name: each for name, each in used.items() if isinstance(each, types.ModuleType)}
            self.needs.late_imports |= {each.__name__ for each in used.values()}
        else:
            yield (
                module,
                {name: _Named(f"{module.__name__}.{name}", each) for name, each in used.items()},
            )
        for each in used.values():
            yield from self._used_through(each, names, seen)

    def _function(self, function: types.FunctionType) -> Any:
        source, names = source_of(function), names_in(function.__code__)
        self.needs.sources.add(source)
        variables = function.__globals__
        for name, dots, taken in names.imports:
            module = importlib.util.resolve_name("." * dots + name, variables.get("__package__"))
            if root_of_own(module):
                self.needs.own_imports |= {module, *(f"{module}.{each}" for each in taken)}
            else:
                self.needs.late_imports.add(module)
        module_of = _Globals(variables)
        if module_of.is_installed:
            self._need(module_of.key)
        own = {
            name: variables[name]
            for name in names.globals
            if name in variables and not module_of.is_installed
        }
        cells = dict(zip(function.__code__.co_freevars, function.__closure__ or (), strict=True))
        attributes = {name: getattr(function, name) for name in _FUNCTION_ATTRIBUTES} | vars(
            function
        )
        used: list[tuple[Any, dict[str, Any]]] = [
            (module_of, {name: _Named(name, each) for name, each in own.items()})
        ]
        used[0][1]["__package__"] = variables.get("__package__")
        values = [*own.values(), *(each for cell in cells.values() for each in _content_of(cell))]
        seen: set[int] = set()
        for value in values:
            used += self._used_through(value, names.all, seen)
        named_cells = {name: _Named(name, cell) for name, cell in cells.items()}
        return (
            calls.new_function,
            (source.key, module_of, named_cells),
            (attributes, used),
            None,
            None,
            calls.fill_function,
        )

    def _instance(self, value: Any) -> Any:
        kind = type(value)
        if kind is types.CellType:
            return calls.new_cell, (), _content_of(value) or None, None, None, calls.fill_cell
        if kind in (staticmethod, classmethod):
            return kind, (value.__func__,)
        if kind is property:
            return property, (value.fget, value.fset, value.fdel)
        if kind is functools.cached_property:
            return kind, (value.func,)
        if value is sys.stdout or value is sys.stderr:
            return calls.member, ("sys", "stdout" if value is sys.stdout else "stderr")
        if isinstance(value, pathlib.Path):
            return calls.path, (value.as_posix(),)
        if isinstance(value, io.IOBase) and not isinstance(value, io.BytesIO | io.StringIO):
            raise CannotSend(
                "it is an open file. Send its contents, or name it in Executor(files=...)"
            )
        package = kind.__module__.partition(".")[0]
        if package in _OF_THIS_MACHINE:
            raise CannotSend(f"a {kind.__name__} belongs to this machine")
        self._need(kind.__module__)
        if package == "pandas" and kind.__name__ in ("DataFrame", "Series"):
            # pandas reads only the pickles of some of its versions.
            return codec.decode, (codec.encode(value, {}, "it"), {})
        if kind.__name__ in ("ufunc", "builtin_function_or_method", "_ArrayFunctionDispatcher"):
            self._need(getattr(value, "__module__", None))
        return self._generator(value)

    def _generator(self, value: Any) -> Any:
        """Copies of one generator would give every call the same numbers."""
        numpy: Any = sys.modules.get("numpy.random")
        if value is random._inst:
            return calls.member, ("random", "_inst")
        if numpy and value is numpy.mtrand._rand:
            return calls.member, ("numpy.random.mtrand", "_rand")
        kind = type(value)
        if (
            kind in (random.Random, random.SystemRandom)
            or numpy
            and isinstance(value, numpy.RandomState | numpy.BitGenerator)
        ):
            fresh: Any = calls.own_stream, (kind,)
        elif numpy and kind is numpy.Generator:
            return kind, (value.bit_generator,)
        elif numpy and kind is numpy.SeedSequence and self._sent_states is None:
            return calls.own_children, (kind, value.entropy, value.spawn_key, value.pool_size)
        else:
            return NotImplemented
        if self._sent_states is None or kind is random.SystemRandom:
            return fresh
        state = hashlib.sha256(pickle.dumps(value)).digest()
        if state in self._sent_states:
            return fresh
        self._sent_states.add(state)
        return NotImplemented


def _content_of(cell: types.CellType) -> list[Any]:
    try:
        return [cell.cell_contents]
    except ValueError:
        return []


def pickled(what: str, value: Any, sent_states: set[bytes] | None = None) -> tuple[bytes, Needs]:
    stream = io.BytesIO()
    pickler = Pickler(stream, sent_states)
    try:
        pickler.dump(value)
    except (TypeError, pickle.PicklingError, AttributeError, RecursionError) as error:
        way = ", which uses ".join(f"`{name}`" for name in pickler.trail[:8])
        subject = f"{what} uses {way}, which" if way else what
        raise CannotSend(f"{subject} cannot be sent: {str(error).rstrip('.')}.") from None
    return stream.getvalue(), pickler.needs
