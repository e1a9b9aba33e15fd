"""Writes a seeded table as pandas does, or checks that an export holds the same values.

Usage: tables.py write SEED, or tables.py check SEED EXPORT...
"""

import json
import math
import random
import sys

import pandas as pd

ROWS = 25
WORDS = [
    "a, b",
    'say "hi"',
    "Zürich",
    "日本",
    "😀",
    "+",
    "-",
    "two\nlines",
    "1E4",
    "x;y",
    "_x0041_",
]


def table(seed):
    draw = random.Random(seed)

    def column(make, *edges):
        cells = [*edges, *(make() for _ in range(ROWS - len(edges)))]
        draw.shuffle(cells)
        return cells

    return pd.DataFrame(
        {
            "n": column(lambda: draw.randint(-(10**9), 10**9), 0),
            "seed": column(lambda: draw.getrandbits(64), 2**64 - 1, 2**53 + 1),
            "x": column(
                lambda: draw.gauss(0, 1) * 10 ** draw.randint(-300, 300), 2.0, 1e18, 5e-324
            ),
            "limit": column(draw.random, math.inf, -math.inf),
            "gap": column(draw.random, math.nan),
            "flag": column(lambda: draw.random() < 0.5),
            "code": column(lambda: f"{draw.randrange(1000):03}", "007"),
            "word": column(lambda: draw.choice(WORDS), *WORDS),
        }
    )


def write(frame):
    frame.to_csv("comma.csv", index=False)
    frame.to_csv("tab.tsv.gz", index=False, sep="\t")
    frame.to_csv("quoted.csv", index=False, quoting=2)
    frame.to_csv("german.csv", index=False, sep=";", decimal=",", encoding="utf-16")
    frame.to_parquet("arrow.parquet", compression="zstd", row_group_size=10)


def real_numbers(members):
    return float(members["$number"]) if "$number" in members else members


def read(path):
    if path.endswith(".jsonl"):
        with open(path, encoding="utf-8") as lines:
            return pd.DataFrame(
                json.loads(line, object_hook=real_numbers)["output"] for line in lines
            )
    if path.endswith(".csv"):
        found = pd.read_csv(path, dtype={"output.code": str}, float_precision="round_trip")
    elif path.endswith(".xlsx"):
        # A workbook has no infinities and no 20 digits, so those are text. openpyxl leaves escapes in.
        found = pd.read_excel(path, dtype=object).replace("_x005F_", "_", regex=True)
        for name, kind in [("seed", int), ("limit", float), ("x", float)]:
            found[f"output.{name}"] = found[f"output.{name}"].map(kind)
    else:
        found = pd.read_parquet(path)
    return found.filter(like="output.").rename(columns=lambda name: name.removeprefix("output."))


def cells(frame):
    """`repr` tells 2 from 2.0, and makes NaN equal to itself."""
    return {name: [repr(cell) for cell in frame[name].tolist()] for name in frame}


command, seed, *exports = sys.argv[1:]
if command == "write":
    write(table(int(seed)))
for path in exports:
    wanted, found = cells(table(int(seed))), cells(read(path))
    assert list(found) == list(wanted), (path, list(found))
    for name in wanted:
        assert found[name] == wanted[name], (path, name, found[name], wanted[name])
