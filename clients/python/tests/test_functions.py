"""Functions as people write them. Each is held to what it gives on this machine."""

import abc
import collections
import dataclasses
import enum
import functools
import math
import os.path
import random
import threading
from fractions import Fraction
from statistics import mean
from typing import NamedTuple

import numpy as np
import pytest
import tabgrid
from lab import laws

SCALE = 3
TABLE = np.arange(100_000)
LOCK = threading.Lock()


@functools.cache
def fibonacci(n):
    return n if n < 2 else fibonacci(n - 1) + fibonacci(n - 2)


def doubled(function):
    @functools.wraps(function)
    def wrapper(*args):
        return 2 * function(*args)

    return wrapper


@doubled
def helper(x, offset=SCALE):
    return x + offset


class Kind(enum.Enum):
    SMALL = 1
    LARGE = 2

    def other(self):
        return Kind(3 - self.value)


class Point(NamedTuple):
    x: int
    y: int = 5

    def norm(self):
        return self.x + self.y


@dataclasses.dataclass(frozen=True, order=True)
class Model:
    rate: float
    kind: Kind = Kind.SMALL
    tags: tuple = dataclasses.field(default_factory=tuple)


@dataclasses.dataclass(slots=True)
class Packed:
    n: int = 1


class Base(abc.ABC):
    count = 2

    def __init__(self):
        self.__secret = 7

    @abc.abstractmethod
    def step(self): ...

    @property
    def secret(self):
        return self.__secret


class Walker(Base):
    def __init__(self, start):
        super().__init__()
        self.start = start

    def step(self):
        return self.start + self.secret + self.count

    @classmethod
    def at(cls, start):
        return cls(start)

    def __eq__(self, other):
        return vars(self) == vars(other)


class Diverged(ArithmeticError):
    def __init__(self, step):
        super().__init__(f"at step {step}")
        self.step = step


def counter():
    count = 0

    def bump():
        nonlocal count
        count += 1

    return bump, lambda: count


def with_late_imports(x):
    import decimal

    from lab.units import kilo

    return kilo(decimal.Decimal(x))


def everything(functions):
    return [each() for each in functions]


def test_functions_give_what_they_give_here(call, monkeypatch):
    monkeypatch.setattr(laws, "RATE", 5)
    bump, read = counter()
    factor = 7
    one, two = lambda: factor + 1, lambda: factor + 2
    functions = [
        one,
        two,
        lambda n=factor, *, m=2: [n * m * SCALE * k for k in range(2)],
        lambda: (fibonacci(80), helper(1), helper.__name__),
        lambda: (bump(), bump(), read()),
        lambda: (math.comb(60, 30), os.path.join("a", "b"), mean([Fraction(1, 3), Fraction(1, 2)])),
        lambda: laws.grow(2),
        functools.partial(with_late_imports, "0.1"),
        Walker(1).step,
        lambda: (
            Walker.at(2),
            Point(1).norm(),
            Point(2),
            Kind.SMALL.other(),
            Packed(),
            Packed(4).n,
        ),
        lambda: (sorted([Model(2), Model(1, Kind.LARGE)]), dataclasses.replace(Model(1), rate=3)),
        lambda: (len({Model(1), Model(1)}), collections.Counter("aab"), int(TABLE.sum())),
    ]
    assert call(everything, functions) == everything(functions)


def test_an_optimiser_keeps_to_one_bag_and_each_call_has_the_values_of_its_time(grid):
    calls = []
    for theta in range(3):
        weights = np.full(5000, theta)
        calls += [grid.submit(lambda n: int(weights.sum()) + n, n) for n in (1, 2)]  # noqa: B023
    assert [each.result(100) for each in calls] == [1, 2, 5001, 5002, 10001, 10002]
    assert len({each.bag for each in calls}) == 1


def test_copies_of_a_generator_draw_streams_of_their_own(grid):
    shared, old = np.random.default_rng(1), random.Random(1)

    def draw(given):
        return given.random(), shared.random(), old.random(), np.random.rand()

    given = [np.random.default_rng(2), np.random.default_rng(2), np.random.default_rng(3)]
    draws = list(grid.map(draw, given))
    assert len({number for each in draws for number in each}) == 12
    assert [draws[0][0], draws[2][0]] == [given[0].random(), given[2].random()]


def test_an_exception_of_ones_own_comes_back_whole(call):
    def diverge():
        raise Diverged(4)

    with pytest.raises(Diverged, match=r"^at step 4$") as raised:
        call(diverge)
    assert raised.value.step == 4


def test_what_cannot_be_sent_is_named_before_anything_runs(grid, tmp_path):
    def guarded():
        with LOCK:
            pass

    before = len(grid.bags)
    with pytest.raises(tabgrid.CannotSend, match="uses `guarded`, which uses `LOCK`, which cannot"):
        grid.submit(lambda: guarded())
    with (tmp_path / "log").open("w") as log, pytest.raises(TypeError, match=r"`log`.*open file"):
        grid.map(lambda n: log.write(n), ["a"])
    with pytest.raises(tabgrid.CannotSend, match=r"An argument of sum .*generator"):
        grid.submit(sum, (n for n in range(3)))
    with pytest.raises(tabgrid.CannotSend, match="source of <lambda> is not kept"):
        grid.submit(eval("lambda: 1"))
    with pytest.raises(tabgrid.CannotSend, match="`grid`"):
        grid.submit(lambda: grid.submit(abs, 1))
    assert len(grid.bags) == before


def test_a_file_that_has_changed_since_it_was_loaded_is_refused(grid, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "edited.py").write_text("def f(x):\n    return x + 1\n")
    import edited

    (tmp_path / "edited.py").write_text("def f(x):\n    return x + 20\n")
    with pytest.raises(tabgrid.CannotSend, match="has changed since f was defined"):
        grid.submit(edited.f, 1)
