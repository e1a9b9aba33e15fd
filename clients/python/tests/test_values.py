import collections
import datetime
import decimal
import json
import math
import pickle
import sys
import uuid
import zoneinfo

import numpy as np
import pandas as pd
import pytest
import tabgrid
from tabgrid import _outcomes
from tabgrid._remote import codec

VALUES = [
    *(
        None,
        True,
        2**70,
        -0.0,
        2.0,
        math.nan,
        -math.inf,
        1 + 2j,
        "é\0\ud800",
        b"\0\xff",
        bytearray(b"a"),
    ),
    *((), (1, [2, (3,)]), {1: "a", (2, 3): "b"}, {"$": "tuple", "v": []}, {"$number": "NaN"}, {3}),
    *(range(1, 9, 2), collections.deque([1], 3), decimal.Decimal("1.10"), uuid.UUID(int=5)),
    *(datetime.date(2024, 2, 29), datetime.timedelta(1, 2, 3), datetime.time(1, 2, 3, 4)),
    datetime.datetime(2024, 6, 1, 12, tzinfo=zoneinfo.ZoneInfo("Europe/Paris")),
    *(
        np.float32(0.1),
        np.float64(0.1),
        np.int64(2**40),
        np.bool_(True),
        np.datetime64("2024-03-01"),
    ),
    *(
        np.arange(6).reshape(2, 3).T,
        np.array([math.nan, 1j]),
        np.array(["a", "é"]),
        np.empty((0, 2)),
    ),
    *(np.array([1, "a"], object), np.array([(1, 2.5)], [("n", "i4"), ("x", "f8")])),
    np.ma.array([1, 2], mask=[False, True]),
]


def same(value):
    return value


def test_values_come_back_as_they_went(grid):
    assert list(map(repr, grid.submit(same, VALUES).result(100))) == list(map(repr, VALUES))
    plain = [2.0, 2**70, -0.0, math.nan, "007", None, True]
    assert list(map(repr, grid.map(same, plain))) == list(map(repr, plain))


def test_large_and_deep_values_travel(call):
    array = np.random.default_rng(1).random(300_000)
    deep = json.loads("[" * 100 + "]" * 100)
    back = call(same, (array, deep, 7**5000))
    assert np.array_equal(back[0], array) and back[1:] == (deep, 7**5000)


def test_a_result_that_cannot_come_back_is_named():
    with pytest.raises(TypeError, match=r"the result\['f'\]\[0\] is of type function"):
        codec.encode({"f": [same]}, {})


def test_a_data_frame_keeps_its_types_and_labels():
    frame = pd.DataFrame(
        {
            "n": pd.array([1, None], "Int64"),
            "x": [0.5, math.nan],
            "word": ["a", None],
            "kind": pd.Categorical(["b", "a"], ["b", "a"], ordered=True),
            "when": pd.to_datetime(["2024-06-01", "2024-12-01"]).tz_localize("Europe/Paris"),
        },
        index=pd.MultiIndex.from_tuples([("p", 1), ("q", 2)], names=["site", "run"]),
    )

    def through(value):
        return codec.decode(json.loads(json.dumps(codec.encode(value, {}))), {})

    pd.testing.assert_frame_equal(through(frame), frame)
    pd.testing.assert_series_equal(through(frame["x"]), frame["x"])


@pytest.mark.parametrize(
    "output",
    [
        {"$": "os.system", "v": ["echo"]},
        {"$": "eval", "v": ["1"]},
        {"$": "numpy.ndarray", "v": ["|O8", [1], "AAAAAAAAAAA="]},
        {"$": "numpy.ndarray", "v": ["O", [1], "AAAAAAAAAAA="]},
        {"$": "numpy.ndarray", "v": ["<f8", [10**12], ""]},
        {"$": "zoneinfo.ZoneInfo", "v": ["../../etc/passwd"]},
        {"$": "tuple", "v": "ab"},
    ],
)
def test_a_forged_result_is_refused(output, monkeypatch):
    monkeypatch.setattr(pickle, "loads", pytest.fail)
    with pytest.raises(tabgrid.TaskFailed, match="cannot be read"):
        _outcomes.value_of(output)


@pytest.mark.parametrize(
    "message", ["SystemExit: 0", "os.system: echo", "this.Error: x", "print: x"]
)
def test_a_forged_error_imports_and_calls_nothing(message):
    assert type(_outcomes.exception_of({"message": message}, is_call=True)) is tabgrid.TaskFailed
    assert "this" not in sys.modules
