"""Results as JSON. What JSON lacks is written as {"$": kind, "v": parts}.

A volunteer may have written what `decode` reads. So it makes only data, of the kinds listed here and
of the classes that the scientist sent. It imports no name that it reads, and calls no such name.
"""

import base64
import collections
import datetime
import enum
import importlib
import re
import sys
import types
from collections.abc import Callable, Mapping
from typing import Any

_DTYPE = re.compile(r"[<>|][biufcSUmM]\d{1,9}(\[\d*[A-Za-z]{1,2}\])?")
_FRAME_DTYPE = re.compile(r"str|string|boolean|U?Int\d+|Float\d+|object")
# Python refuses to read a longer whole number in decimal.
_MOST_BITS = 2000


class CannotReturn(TypeError):
    pass


def _module(name: str) -> Any:
    """Only a result of that kind needs the module."""
    return importlib.import_module(name)


def _text(data: bytes | bytearray) -> str:
    return base64.b64encode(data).decode()


def _array_parts(array: Any) -> list[Any]:
    dtype, shape = array.dtype, list(array.shape)
    if dtype.names:
        return ["fields", shape, {name: array[name] for name in dtype.names}]
    if dtype.kind in "OT":
        return ["objects", shape, list(array.flat)]
    if dtype.char in "gG" or not _DTYPE.fullmatch(dtype.str):
        raise CannotReturn(f"an array of {dtype}")
    if dtype.kind in "fc":
        # The bits of a NaN differ between processors.
        array = array.copy()
        for part in (array.real, array.imag) if dtype.kind == "c" else (array,):
            part[part != part] = float("nan")
    return [dtype.str, shape, _text(array.tobytes())]


def _array(dtype: str, shape: list[int], content: Any) -> Any:
    numpy = _module("numpy")
    if dtype == "fields":
        kinds = [(name, each.dtype, each.shape[len(shape) :]) for name, each in content.items()]
        if any(list(each.shape[: len(shape)]) != shape for each in content.values()):
            raise ValueError("an array's fields have other shapes")
        array = numpy.empty(shape, kinds)
        for name, each in content.items():
            array[name] = each
        return array
    if dtype == "objects":
        return numpy.fromiter(content, object, len(content)).reshape(shape)
    if not _DTYPE.fullmatch(dtype):
        raise ValueError(f"{dtype!r} is no type of an array")
    return numpy.frombuffer(base64.b64decode(content), dtype).reshape(shape).copy()


def _column_parts(column: Any) -> list[Any]:
    """Of a pandas Series or Index, without its labels."""
    pandas, dtype = _module("pandas"), column.dtype
    if isinstance(column, pandas.MultiIndex):
        return [
            "levels",
            [_column_parts(column.get_level_values(at)) for at in range(column.nlevels)],
        ]
    if isinstance(dtype, pandas.CategoricalDtype):
        return [
            "category",
            _column_parts(dtype.categories),
            column.array.codes,
            bool(dtype.ordered),
        ]
    if isinstance(dtype, pandas.DatetimeTZDtype):
        return ["zoned", column.array.tz_convert(None).to_numpy(), dtype.tz]
    if isinstance(dtype, _module("numpy").dtype):
        return ["array", column.to_numpy()]
    if not _FRAME_DTYPE.fullmatch(str(dtype)):
        raise CannotReturn(f"a column of {dtype}")
    return ["masked", str(dtype), column.to_numpy(object, na_value=None).tolist()]


def _column(kind: str, *parts: Any) -> Any:
    pandas = _module("pandas")
    if kind == "levels":
        return pandas.MultiIndex.from_arrays([_column(*each) for each in parts[0]])
    if kind == "category":
        return pandas.CategoricalIndex(
            pandas.Categorical.from_codes(parts[1], _column(*parts[0]), parts[2])
        )
    if kind == "zoned" and isinstance(parts[1], datetime.tzinfo):
        return pandas.DatetimeIndex(parts[0]).tz_localize("UTC").tz_convert(parts[1])
    if kind == "masked" and _FRAME_DTYPE.fullmatch(parts[0]):
        # Before pandas 3, "str" would turn a missing value into text.
        dtype = object if parts[0] == "str" and int(pandas.__version__[0]) < 3 else parts[0]
        return pandas.Index(parts[1], dtype=dtype, tupleize_cols=False)
    return pandas.Index(parts[0], dtype=parts[0].dtype, tupleize_cols=False)


def _labels(parts: list[Any], names: list[Any]) -> Any:
    return _column(*parts).set_names(names)


def _label_parts(index: Any) -> list[Any]:
    return [_column_parts(index), list(index.names)]


def _frame(index: list[Any], names: list[Any], columns: list[list[Any]]) -> Any:
    pandas, rows = _module("pandas"), _labels(*index)
    series = {at: pandas.Series(_column(*each)) for at, each in enumerate(columns)}
    frame = pandas.DataFrame(series, index=range(len(rows)))
    return frame.set_axis(rows).set_axis(_labels(*names), axis=1)


def _clock_parts(value: Any) -> list[Any]:
    return [value.replace(tzinfo=None).isoformat(), value.tzinfo, value.fold]


def _clock(kind: Any) -> Callable[..., Any]:
    return lambda text, zone, fold: kind.fromisoformat(text).replace(tzinfo=zone, fold=fold)


Parts = Callable[[Any], list[Any]]

# By each type's name: how to take a value apart, and how to put it together.
_KINDS: dict[str, tuple[Parts, Callable[..., Any]]] = {
    "int": (lambda value: [hex(value)], lambda text: int(text, 16)),
    "tuple": (list, lambda *items: items),
    "dict": (lambda value: [list(item) for item in value.items()], lambda *items: dict(items)),
    "bytes": (lambda value: [_text(value)], base64.b64decode),
    "bytearray": (lambda value: [_text(value)], lambda text: bytearray(base64.b64decode(text))),
    "complex": (lambda value: [value.real, value.imag], complex),
    "set": (list, lambda *items: set(items)),
    "frozenset": (list, lambda *items: frozenset(items)),
    "range": (lambda value: [value.start, value.stop, value.step], range),
    "collections.Counter": (
        lambda value: [dict(value)],
        lambda counts: collections.Counter(dict(counts)),
    ),
    "collections.OrderedDict": (lambda value: [dict(value)], collections.OrderedDict),
    "collections.deque": (
        lambda value: [list(value), value.maxlen],
        lambda items, most: collections.deque(list.copy(items), most),
    ),
    "types.SimpleNamespace": (
        lambda value: [vars(value)],
        lambda members: types.SimpleNamespace(**members),
    ),
    "datetime.date": (lambda value: [value.isoformat()], datetime.date.fromisoformat),
    "datetime.time": (_clock_parts, _clock(datetime.time)),
    "datetime.datetime": (_clock_parts, _clock(datetime.datetime)),
    "datetime.timedelta": (
        lambda value: [value.days, value.seconds, value.microseconds],
        datetime.timedelta,
    ),
    "datetime.timezone": (lambda value: [value.utcoffset(None)], datetime.timezone),
    "zoneinfo.ZoneInfo": (lambda value: [value.key], lambda key: _module("zoneinfo").ZoneInfo(key)),
    "decimal.Decimal": (lambda value: [str(value)], lambda text: _module("decimal").Decimal(text)),
    "fractions.Fraction": (
        lambda value: [value.numerator, value.denominator],
        lambda above, below: _module("fractions").Fraction(above, int(below)),
    ),
    "uuid.UUID": (lambda value: [value.hex], lambda text: _module("uuid").UUID(text)),
    "pathlib.PosixPath": (lambda value: [str(value)], lambda text: _module("pathlib").Path(text)),
    "numpy.ndarray": (_array_parts, _array),
    "numpy.generic": (
        lambda value: _array_parts(_module("numpy").asarray(value)),
        lambda *parts: _array(*parts)[()],
    ),
    "numpy.float64": (
        lambda value: [float(value)],
        lambda number: _module("numpy").float64(float(number)),
    ),
    "numpy.int64": (lambda value: [int(value)], lambda number: _module("numpy").int64(int(number))),
    "numpy.MaskedArray": (
        lambda value: [value.data, _module("numpy").ma.getmaskarray(value)],
        lambda data, mask: _module("numpy").ma.array(data.copy(), mask=mask.copy()),
    ),
    "pandas.Timestamp": (
        lambda value: [value.to_datetime64(), value.tz],
        lambda time, zone: (
            _column("zoned", time.reshape(1), zone)[0]
            if zone
            else _module("pandas").Timestamp(time)
        ),
    ),
    "pandas.Series": (
        lambda value: [_column_parts(value), _label_parts(value.index), value.name],
        lambda values, index, name: (
            _module("pandas").Series(_column(*values)).set_axis(_labels(*index)).rename(name)
        ),
    ),
    "pandas.DataFrame": (
        lambda value: [
            _label_parts(value.index),
            _label_parts(value.columns),
            [_column_parts(column) for _, column in value.items()],
        ],
        _frame,
    ),
}


def _name_of(value: Any) -> str:
    kind = type(value)
    name = f"{kind.__module__.partition('.')[0]}.{kind.__qualname__}".removeprefix("builtins.")
    numpy = sys.modules.get("numpy")
    is_scalar = numpy and isinstance(value, numpy.generic) and name not in _KINDS
    return "numpy.generic" if is_scalar else name


def members_of(value: Any) -> dict[str, Any]:
    slots = {
        name: getattr(value, name)
        for kind in type(value).__mro__
        for name, member in vars(kind).items()
        if isinstance(member, types.MemberDescriptorType)
        and kind.__module__ != "builtins"
        and hasattr(value, name)
    }
    return {**slots, **getattr(value, "__dict__", {})}


def set_members(value: Any, members: dict[str, Any]) -> None:
    """Goes past the class's own properties and `__setattr__`."""
    for name, member in members.items():
        slot = getattr(type(value), name, None)
        if isinstance(slot, types.MemberDescriptorType):
            slot.__set__(value, member)
        elif not name.startswith("__"):
            vars(value)[name] = member


def _own_parts(value: Any) -> list[Any] | None:
    if isinstance(value, enum.Enum):
        return ["member", value.value]
    if isinstance(value, tuple):
        return ["tuple", list(value)]
    is_plain = all(kind is object or kind.__module__ != "builtins" for kind in type(value).__mro__)
    return ["members", members_of(value)] if is_plain else None


def _own(kind: Any, form: str, content: Any) -> Any:
    """`kind` is None for a class that another process sent."""
    if kind is None:
        return types.SimpleNamespace(**content) if form == "members" else content
    if issubclass(kind, enum.Enum):
        return kind(content)
    if issubclass(kind, tuple):
        return tuple.__new__(kind, list.copy(content))
    value = object.__new__(kind)
    set_members(value, content)
    return value


def encode(value: Any, classes: Mapping[type, str], path: str = "the result") -> Any:
    """`classes` has the id of each class of the scientist's own."""

    def tagged(kind: str, parts: list[Any]) -> dict[str, Any]:
        return {"$": kind, "v": [encode(each, classes, path) for each in parts]}

    kind = type(value)
    if (
        value is None
        or kind in (bool, float, str)
        or (kind is int and value.bit_length() < _MOST_BITS)
    ):
        return value
    if kind is list:
        return [encode(each, classes, f"{path}[{at}]") for at, each in enumerate(value)]
    if kind is dict and all(type(key) is str and key != "$" for key in value):
        return {key: encode(each, classes, f"{path}[{key!r}]") for key, each in value.items()}
    if kind in classes and (own := _own_parts(value)):
        return tagged("own", [classes[kind], *own])
    name = _name_of(value)
    if name not in _KINDS and isinstance(value, dict | tuple):
        return encode(dict(value) if isinstance(value, dict) else tuple(value), classes, path)
    what = f"of type {name}"
    try:
        parts = _KINDS[name][0](value) if name in _KINDS else None
    except CannotReturn as error:
        parts, what = None, str(error)
    if parts is None:
        raise CannotReturn(
            f"{path} is {what}, which cannot come back from a volunteer. Return its data."
        )
    return tagged(name, parts)


def decode(value: Any, classes: Mapping[str, type]) -> Any:
    if type(value) is list:
        return [decode(each, classes) for each in value]
    if type(value) is not dict:
        return value
    if "$" not in value:
        return {key: decode(each, classes) for key, each in value.items()}
    parts = decode(list.copy(value["v"]), classes)
    if value["$"] == "own":
        return _own(classes.get(parts[0]), *parts[1:])
    return _KINDS[value["$"]][1](*parts)
