"""Turns what an app returns into plain JSON values, or says which part cannot be one."""

import dataclasses
import math
import sys

from .errors import Refusal

LARGEST_EXACT = 2**53 - 1
INSTEAD = {
    "set": "sorted(value)",
    "frozenset": "sorted(value)",
    "bytes": "value.hex(), or use task.save_file",
    "complex": "[value.real, value.imag]",
    "Decimal": "str(value)",
    "Fraction": "str(value)",
    "date": "value.isoformat()",
    "datetime": "value.isoformat()",
    "DataFrame": 'value.to_dict("list")',
}


def plain(output):
    keys = []
    ancestors = set()
    numpy = sys.modules.get("numpy")

    def refuse(what, instead):
        path = "".join(f"[{key!r}]" for key in keys)
        raise Refusal(f"output{path} is {what}, which JSON cannot hold. Return {instead}.")

    def child(key, value):
        keys.append(key)
        value = convert(value)
        keys.pop()
        return value

    def children(parent):
        if not isinstance(parent, dict):
            return [child(at, value) for at, value in enumerate(parent)]
        for key in parent:
            if not isinstance(key, str):
                refuse(f"a dict with the key {key!r}", "{str(k): v for k, v in value.items()}")
        return {key: child(key, value) for key, value in parent.items()}

    def convert(value):
        # Dates are left out: `tolist` turns some into bare integers.
        if numpy and isinstance(value, (numpy.ndarray, numpy.generic)):
            if value.dtype.kind in "mMV":
                refuse(f"of NumPy's type {value.dtype}", "value.astype(str), or plain numbers")
            value = value.tolist()
        if value is None or isinstance(value, str):
            return value
        if isinstance(value, int):
            if abs(value) > LARGEST_EXACT:
                refuse("an int past 2**53", "str(value)")
            return value
        if isinstance(value, float):
            if not math.isfinite(value):
                refuse(str(value), "None or a string")
            return value
        if not isinstance(value, (dict, list, tuple)):
            refuse(f"of type {type(value).__name__}", _instead_of(value))
        if id(value) in ancestors:
            refuse("a cycle", "a tree")
        ancestors.add(id(value))
        converted = children(value)
        ancestors.remove(id(value))
        return converted

    return convert(output)


def _instead_of(value):
    if dataclasses.is_dataclass(value):
        return "dataclasses.asdict(value)"
    usual = "list(value)" if hasattr(value, "__iter__") else "dicts, lists, numbers and strings"
    return INSTEAD.get(type(value).__name__, usual)
