"""Pickles that depend on a state's values alone, so that hosts can compare states by their hashes.

A plain pickle also records which equal strings or tuples are one object, the order of a set and the
bits of a NaN. The first two change when a task is resumed, and the last differs between processors.
"""

import io
import math
import pickle
import sys

# Later protocols write a NumPy array differently once it has been made contiguous.
_PROTOCOL = 4
# NumPy builds an array that is larger than this on the very bytes that it was unpickled from.
_SHAREABLE_BYTES = 1000
_PLAIN = {int, bool, type(None), list, dict}
_TOLD_BY_REPR = {
    *("builtins.complex", "builtins.range", "decimal.Decimal", "fractions.Fraction"),
    *("datetime.date", "datetime.time", "datetime.datetime", "datetime.timedelta"),
    "datetime.timezone",
}


def _key_of(value):
    """Text that only equal values of one immutable type share. None for any other value."""
    kind = type(value)
    if kind is int:
        return hex(value)
    if kind in (str, float, bytes, bool) or value is None:
        return repr(value)
    name = f"{kind.__module__}.{kind.__qualname__}"
    if kind is frozenset or (isinstance(value, tuple) and not hasattr(value, "__dict__")):
        keys = list(map(_key_of, value))
        if None in keys or not (kind in (tuple, frozenset) or hasattr(kind, "_fields")):
            return None
        return f"{name}({', '.join(sorted(keys) if kind is frozenset else keys)})"
    if name in _TOLD_BY_REPR:
        return repr(value)
    numpy = sys.modules.get("numpy")
    if numpy and isinstance(value, numpy.dtype) and not value.fields and not value.metadata:
        return f"{value!r} {value.str}"
    if numpy and isinstance(value, (numpy.number, numpy.bool_)):
        return f"{value.dtype!r} {value.tobytes().hex() if value == value else 'nan'}"
    return None


class _Sorted:
    """Stands for a set, and unpickles as that set."""

    def __init__(self, kind, members):
        self._reduced = kind, (members,)

    def __reduce__(self):
        return self._reduced


def _in_order(members):
    """None if they have no order that every host would find."""
    if set(map(type, members)) in ({int}, {str}):
        return _Sorted(type(members), sorted(members))
    keys = list(map(_key_of, members))
    if None in keys:
        return None
    pairs = sorted(zip(keys, members, strict=True), key=lambda pair: pair[0])
    return _Sorted(type(members), [member for _, member in pairs])


def _with_plain_nans(array):
    numpy = sys.modules["numpy"]
    if array.dtype.kind != "f" or not (nans := numpy.isnan(array)).any():
        return None
    plain = array.copy(order="A")
    plain[nans] = math.nan
    return plain


class Pickler(pickle.Pickler):
    """Writes one chosen object in place of all that are equal to it. That is its "persistent id"."""

    def __init__(self, stream, watched=()):
        super().__init__(stream, _PROTOCOL)
        self._texts = {}
        self._values = {}
        # Each entry keeps its object alive, so that no other gets its id.
        self._by_id = {}
        self._watched = set(map(id, watched))
        # The ids of the watched objects that have been written.
        self.met = set()

    def persistent_id(self, value):
        kind = type(value)
        if kind is float:
            return None if value == value else math.nan
        if kind in _PLAIN:
            return None
        if kind is str or kind is bytes:
            return self._texts.setdefault((kind, value), value)
        if id(value) in self._watched:
            self.met.add(id(value))
        if id(value) not in self._by_id:
            self._by_id[id(value)] = value, self._stand_in(value)
        return self._by_id[id(value)][1]

    def _stand_in(self, value):
        kind = type(value)
        if kind is set:
            return _in_order(value)
        if kind is getattr(sys.modules.get("numpy"), "ndarray", None):
            return _with_plain_nans(value)
        key = _key_of(value)
        if key is None:
            return None
        if key not in self._values:
            self._values[key] = _in_order(value) if kind is frozenset else value
        return self._values[key]


class Unpickler(pickle.Unpickler):
    def __init__(self, pickled):
        super().__init__(io.BytesIO(pickled))

    def persistent_load(self, value):
        is_large = type(value) is bytes and len(value) > _SHAREABLE_BYTES
        return bytes(memoryview(value)) if is_large else value
