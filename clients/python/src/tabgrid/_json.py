"""JSON as the server spells it, in which NaN and the infinities are numbers."""

import datetime
import json
import math
import re
from collections.abc import Mapping
from typing import Any

_TAG = re.compile(r"\$+number")
_WORDS = ("NaN", "Infinity", "-Infinity")


def _tag_of(members: Mapping[Any, Any]) -> str | None:
    if len(members) != 1:
        return None
    [(key, word)] = members.items()
    return key if isinstance(word, str) and word in _WORDS and _TAG.fullmatch(str(key)) else None


def _untagged(members: dict[str, Any]) -> Any:
    key = _tag_of(members)
    if key is None:
        return members
    return float(members[key]) if key == "$number" else {key[1:]: members[key]}


def _tagged(value: Any) -> Any:
    if isinstance(value, float):
        return value if math.isfinite(value) else {"$number": json.dumps(value)}
    if isinstance(value, Mapping):
        key = _tag_of(value)
        return {f"${key}": value[key]} if key else {k: _tagged(v) for k, v in value.items()}
    if isinstance(value, list | tuple):
        return [_tagged(each) for each in value]
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat()
    if hasattr(value, "dtype") and hasattr(value, "tolist"):
        return _tagged((value.astype(str) if value.dtype.kind in "mM" else value).tolist())
    return value


def dumps(value: Any) -> str:
    return json.dumps(_tagged(value), separators=(",", ":"))


def loads(text: bytes | str) -> Any:
    return json.loads(text, object_hook=_untagged)
