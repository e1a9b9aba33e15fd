"""Turns what an app gives to `task.preview` into what the JavaScript side takes."""

import json
import math

# Twice what is shown. Taking no more keeps a large array cheap.
_SIDE = 192


def _numbers(values):
    return [value if math.isfinite(value) else None for value in map(float, values)]


def _thinned(items, longest):
    step = math.ceil(longest / _SIDE)
    return [items[at] for at in range(0, len(items), step)]


def _describe(picture):
    if not hasattr(picture[0], "__len__"):
        return _numbers(_thinned(picture, len(picture)))
    longest = max(len(picture), len(picture[0]))
    rows = [_thinned(row, longest) for row in _thinned(picture, longest)]
    size = {"width": len(rows[0]), "height": len(rows)}
    cells = [cell for row in rows for cell in row]
    if not hasattr(cells[0], "__len__"):
        return {**size, "values": _numbers(cells)}
    return {**size, "pixels": _numbers(part for cell in cells for part in [*cell, 255][:4])}


def encode(picture):
    try:
        return json.dumps({"preview": _describe(picture() if callable(picture) else picture)})
    except Exception as error:
        hint = "Give a list of numbers, rows of numbers, or rows of (r, g, b)."
        return json.dumps({"message": f"{error!r}. {hint}"})
