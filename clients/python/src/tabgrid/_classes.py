"""Takes apart a class of the scientist's own. What Python generated for it is generated again."""

import dataclasses
import enum
import types
from collections.abc import Callable
from typing import Any

from ._remote import calls

# The classes that have been sent, by id. A result can be of these, and of no other class's name.
sent: dict[str, type] = {}
_ids: dict[type, str] = {}

_KEPT_DUNDER_VALUES = {"__hash__", "__array_priority__", "__array_ufunc__"}
_METHODS = (types.FunctionType, staticmethod, classmethod, property)
_GENERATORS = ("dataclasses", "collections", "enum", "typing", "reprlib")
_DATACLASS_PARAMETERS = ("init", "repr", "eq", "order", "unsafe_hash", "frozen")
_FIELD_OPTIONS = ("default", "default_factory", "init", "repr", "hash", "compare", "kw_only")


def _id_of(kind: type) -> str:
    if kind not in _ids:
        # A notebook's cell may define a class again.
        name = f"{kind.__module__}.{kind.__qualname__}"
        _ids[kind] = f"{name} {sum(each.startswith(f'{name} ') for each in sent)}"
        sent[_ids[kind]] = kind
    return _ids[kind]


def _is_written(name: str, member: Any) -> bool:
    """Whether it stands in the class's body, and was not put there by Python."""
    function = getattr(member, "__func__", member)
    if isinstance(function, types.FunctionType):
        is_made = function.__code__.co_filename == "<string>" or name.startswith("__annotate")
        return not is_made and function.__globals__.get("__name__") not in _GENERATORS
    if isinstance(
        member,
        types.MemberDescriptorType
        | types.GetSetDescriptorType
        | types.WrapperDescriptorType
        | types.MethodDescriptorType,
    ):
        return False
    if name.startswith("__") and name.endswith("__"):
        return isinstance(member, property) or name in _KEPT_DUNDER_VALUES
    return not name.startswith(("_abc_", "_is_protocol", "_is_runtime_protocol"))


def _dataclass_of(kind: Any) -> Any:
    if "__dataclass_fields__" not in vars(kind):
        return None
    inherited = [
        each
        for base in kind.__mro__[1:]
        for each in vars(base).get("__dataclass_fields__", {}).values()
    ]
    fields = {}
    for name, field in kind.__dataclass_fields__.items():
        role = field._field_type.name
        if field not in inherited and role != "_FIELD_CLASSVAR":
            options = {key: getattr(field, key) for key in _FIELD_OPTIONS}
            given = {key: each for key, each in options.items() if each is not dataclasses.MISSING}
            fields[name] = role == "_FIELD_INITVAR", given
    return {
        name: getattr(kind.__dataclass_params__, name) for name in _DATACLASS_PARAMETERS
    }, fields


def reduce(kind: Any, named: Callable[[str, Any], Any]) -> Any:
    key = _id_of(kind)
    members = {name: each for name, each in vars(kind).items() if _is_written(name, each)}
    bases = tuple(each for each in kind.__bases__ if each.__module__ != "typing") or (object,)
    first = {"__module__": kind.__module__, "__qualname__": kind.__qualname__}
    make: Any = calls.new_class, (key, kind.__name__, bases, first)
    if issubclass(kind, enum.Enum):
        members = {
            name: each
            for name, each in members.items()
            if isinstance(each, _METHODS) and not name.startswith("_new") and name != "__new__"
        }
        # Its members are made with the class, by its own `__init__`.
        first |= {"__init__": members.pop("__init__")} if "__init__" in members else {}
        first |= {name: each.value for name, each in kind.__members__.items()}
    elif kind.__bases__[0] is tuple and "_fields" in vars(kind):
        members = {
            name: each
            for name, each in members.items()
            if name not in (*kind._fields, "_fields", "_field_defaults")
        }
        defaults = list(kind._field_defaults.values())
        make = calls.new_named_tuple, (key, kind.__name__, kind._fields, defaults, kind.__module__)
    elif "__slots__" in vars(kind):
        first["__slots__"] = kind.__slots__
    dataclass = _dataclass_of(kind)
    if dataclass and members.get("__hash__", 0) is None:
        del members["__hash__"]
    state = {name: named(f"{kind.__name__}.{name}", each) for name, each in members.items()}
    return *make, (state, dataclass), None, None, calls.fill_class
