"""Reads a task's values from JSON text, and writes its output or says which part has no spelling."""

import dataclasses
import json
import math
import re
import sys

from .errors import Refusal

# Alone in a dict, `$number` marks what JSON lacks. A user's own such key gets one more `$`.
TAG = re.compile(r"\$+number")
NOT_FINITE = ("NaN", "Infinity", "-Infinity")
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


def read(text):
    hook = _untagged if "$number" in text else None
    return _with_any_digits(lambda: json.loads(text, object_hook=hook))


def write(output):
    value = _plain(output)
    return _with_any_digits(lambda: json.dumps(value, ensure_ascii=False, separators=(",", ":")))


def _with_any_digits(convert):
    # `tabgrid try` runs this on the scientist's own Python, which may have no such limit.
    if not hasattr(sys, "get_int_max_str_digits"):
        return convert()
    limit = sys.get_int_max_str_digits()
    sys.set_int_max_str_digits(0)
    try:
        return convert()
    finally:
        sys.set_int_max_str_digits(limit)


def _tag_of(members):
    if len(members) != 1:
        return None
    [(key, word)] = members.items()
    return key if isinstance(word, str) and word in NOT_FINITE and TAG.fullmatch(key) else None


def _untagged(members):
    key = _tag_of(members)
    if key is None:
        return members
    return float(members[key]) if key == "$number" else {key[1:]: members[key]}


def _plain(output):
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
        escape = "$" if _tag_of(parent) else ""
        return {escape + key: child(key, value) for key, value in parent.items()}

    def convert(value):
        # Dates are left out: `tolist` turns some into bare integers.
        if numpy and isinstance(value, (numpy.ndarray, numpy.generic)):
            if value.dtype.kind in "mMV":
                refuse(f"of NumPy's type {value.dtype}", "value.astype(str), or plain numbers")
            value = value.tolist()
        if value is None or isinstance(value, (str, int)):
            return value
        if isinstance(value, float):
            return value if math.isfinite(value) else {"$number": json.dumps(value)}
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
