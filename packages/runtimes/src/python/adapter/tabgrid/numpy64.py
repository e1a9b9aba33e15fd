"""Gives NumPy the 64-bit whole numbers that it has on a scientist's own machine.

In a browser its default is 32 bits, so `arange(100001).sum()` would wrap, and on every host alike.
"""

import functools
import gc
import math
import sys
from collections.abc import Callable
from importlib import metadata
from typing import Any

import numpy as np
import numpy.random

from .errors import Refusal

type Function = Callable[..., Any]

_NARROW = np.dtype(np.intp)
_POINTER_BYTES = 4
_INDEX_METHODS = ("argmax", "argmin", "argpartition", "argsort", "nonzero", "searchsorted")
_INDEX_FUNCTIONS = ("bincount", "count_nonzero", "lexsort", "ravel_multi_index", "unravel_index")
_COUNT_DRAWS = (
    *("binomial", "geometric", "hypergeometric", "logseries", "multinomial"),
    *("negative_binomial", "poisson", "random_integers"),
)


@functools.cache
def _compiled_packages() -> frozenset[str]:
    lines = (
        line
        for each in metadata.distributions()
        for line in (each.read_text("RECORD") or "").splitlines()
    )
    return frozenset(line.split("/")[0] for line in lines if ".so," in line) - {"numpy"}


def _is_for_compiled_code() -> bool:
    """A compiled package hands indexes to C, which takes no others than those of 32 bits."""
    compiled = _compiled_packages()
    frame = sys._getframe(1) if compiled else None
    while frame:
        package = str(frame.f_globals.get("__name__")).partition(".")[0]
        if package not in ("numpy", "tabgrid"):
            return package in compiled
        frame = frame.f_back
    return False


def _wide(value: Any) -> Any:
    if type(value) is tuple:
        return tuple(map(_wide, value))
    is_narrow = getattr(value, "dtype", None) is _NARROW and not _is_for_compiled_code()
    return value.astype(np.int64) if is_narrow else value


def _narrow(value: Any) -> Any:
    """For an argument that NumPy would refuse to cast."""
    if not isinstance(value, np.ndarray) or value.dtype != np.int64:
        return value
    narrow = value.astype(_NARROW)
    if (narrow != value).any():
        raise OverflowError("In a browser, NumPy takes only numbers below 2**31 here.")
    return narrow


def _widening(function: Function) -> Function:
    return functools.wraps(function)(lambda *args, **named: _wide(function(*args, **named)))


def _widen_defaults(patcher: Any) -> None:
    """A Python `int` has a type of its own in NumPy, whose functions choose the array's type."""
    kinds = [np.dtype]
    for kind in kinds:
        kinds += type.__subclasses__(kind)
    [of_int] = {kind for kind in kinds if kind.__name__ == "_PyLongDType"}
    # The table of those functions is the last member of the type, but for three spare ones.
    slots = patcher.read_pointer(id(of_int) + type(of_int).__basicsize__ - 4 * _POINTER_BYTES)
    discover, _, default, common = range(slots, slots + 4 * _POINTER_BYTES, _POINTER_BYTES)
    wide = np.dtype(np.int64)
    patcher.widen_result(discover, 2, id(_NARROW), id(wide))
    patcher.widen_result(default, 1, id(_NARROW), id(wide))
    patcher.widen_result(common, 2, id(type(_NARROW)), id(type(wide)))
    for names in (vars(np), vars(np._core), np.sctypeDict):
        names.update(int_=np.int64, uint=np.uint64)
    np.sctypeDict["int"] = np.int64
    readers = np.lib._iotools.StringConverter._mapper
    readers[:] = [each for each in readers if each[:2] != (_NARROW.type, int)]


def _total_type(array: Any) -> Any:
    dtype = np.asarray(array).dtype if type(array) in (list, tuple) else getattr(array, "dtype", 0)
    if not isinstance(dtype, np.dtype) or dtype.itemsize == 8:
        return None
    return {"b": np.int64, "i": np.int64, "u": np.uint64}.get(dtype.kind)


def _widen_totals(ufunc: Any, total: Any, patcher: Any) -> None:
    reduce_, accumulate_, reduceat_ = ufunc.reduce, ufunc.accumulate, ufunc.reduceat

    def chosen(array: Any, dtype: Any, out: Any) -> Any:
        return _total_type(array) if dtype is None and (out is None or out is ...) else dtype

    def reduce(
        array: Any, axis: Any = 0, dtype: Any = None, out: Any = None, *rest: Any, **named: Any
    ) -> Any:
        return reduce_(array, axis, chosen(array, dtype, out), out, *rest, **named)

    def accumulate(array: Any, axis: Any = 0, dtype: Any = None, out: Any = None) -> Any:
        is_offsets = getattr(array, "dtype", None) is _NARROW and _is_for_compiled_code()
        return accumulate_(array, axis, dtype if is_offsets else chosen(array, dtype, out), out)

    def reduceat(
        array: Any, indices: Any, axis: Any = 0, dtype: Any = None, out: Any = None
    ) -> Any:
        return reduceat_(array, indices, axis, chosen(array, dtype, out), out)

    vars(ufunc).update(reduce=reduce, accumulate=accumulate, reduceat=reduceat)
    # `np.sum` and `np.prod` keep a short cut of their own to it.
    for each in gc.get_referents(total):
        if getattr(each, "__self__", None) is ufunc:
            patcher.swap_member(id(total), type(total).__basicsize__, id(each), id(reduce))


def _replace_methods(kind: type, patcher: Any, methods: dict[str, Function]) -> None:
    [members] = gc.get_referents(vars(kind))
    members.update(methods)
    patcher.type_modified(id(kind))


def _widen_indexes(patcher: Any) -> None:
    def replace(function: Any, wrap: Callable[[Function], Function]) -> None:
        # Other array libraries know NumPy's functions by identity, so each stays the same object.
        inner = function._implementation
        outer = functools.wraps(inner)(wrap(inner))
        patcher.swap_member(id(function), type(function).__basicsize__, id(inner), id(outer))

    def of_where(where: Function) -> Function:
        return lambda *args: where(*args) if len(args) > 1 else _wide(where(*args))

    def of_unique(unique: Function) -> Function:
        def widened(*args: Any, **named: Any) -> Any:
            found = unique(*args, **named)
            return (found[0], *_wide(found[1:])) if type(found) is tuple else found

        return widened

    def of_histogram(histogram: Function) -> Function:
        def widened(*args: Any, **named: Any) -> Any:
            counts, edges = histogram(*args, **named)
            return _wide(counts), edges

        return widened

    methods = {name: _widening(getattr(np.ndarray, name)) for name in _INDEX_METHODS}
    reduceat = np.ufunc.reduceat
    _replace_methods(np.ndarray, patcher, methods)
    _replace_methods(
        np.ufunc,
        patcher,
        {
            "reduceat": lambda self, array, indices, *args, **named: reduceat(
                self, array, _narrow(indices), *args, **named
            )
        },
    )
    for name in _INDEX_FUNCTIONS:
        replace(getattr(np, name), _widening)
    replace(np.where, of_where)
    replace(np.unique, of_unique)
    replace(np.histogram, of_histogram)


def _counting(draw: Function) -> Function:
    @functools.wraps(draw)
    def widened(*args: Any, **named: Any) -> Any:
        drawn = draw(*map(_narrow, args), **{name: _narrow(each) for name, each in named.items()})
        if np.any(np.equal(drawn, np.iinfo(_NARROW).max)):
            advice = "Draw from numpy.random.default_rng()."
            raise OverflowError(f"In a browser, {draw.__name__} has only 32 bits. {advice}")
        return _wide(drawn)

    return widened


def _zipf(self: Any, a: Any, size: Any = None) -> Any:
    """Devroye's rejection method, with NumPy's draws. The compiled one rejects all from 2**31."""

    def draw(exponent: float) -> int:
        if not exponent > 1:
            raise ValueError("a <= 1 or a is NaN")
        while True:
            u, v = 1 - self.random_sample(), self.random_sample()
            if -math.log2(u) >= 63 * (exponent - 1):
                continue
            x = math.floor(u ** (-1 / (exponent - 1)))
            t, b = (1 + 1 / x) ** (exponent - 1), 2 ** (exponent - 1)
            if v * x * (t - 1) / (b - 1) <= t / b:
                return x

    exponents = np.broadcast_to(a, np.shape(a) if size is None else size)
    drawn = np.array([draw(float(each)) for each in exponents.flat], np.int64)
    return int(drawn[0]) if size is None and not exponents.shape else drawn.reshape(exponents.shape)


def _widen_old_generator(patcher: Any) -> None:
    """`RandomState` and the functions of `numpy.random` draw C's `long`."""
    old = np.random.RandomState
    draw_int, choose, permute = old.randint, old.choice, old.permutation

    @functools.wraps(draw_int)
    def randint(self: Any, low: Any, high: Any = None, size: Any = None, dtype: Any = int) -> Any:
        drawn = draw_int(self, low, high, size, np.int64 if dtype is int else dtype)
        return int(drawn) if dtype is int and isinstance(drawn, np.integer) else drawn

    def unless_given_values(draw: Function) -> Function:
        @functools.wraps(draw)
        def widened(self: Any, *args: Any, **named: Any) -> Any:
            drawn = draw(self, *args, **named)
            return drawn if np.ndim(args[0] if args else named.get("a")) else _wide(drawn)

        return widened

    methods = {name: _counting(getattr(old, name)) for name in _COUNT_DRAWS}
    methods.update(randint=randint, zipf=_zipf)
    methods.update(choice=unless_given_values(choose), permutation=unless_given_values(permute))
    _replace_methods(old, patcher, methods)
    for module in (np.random, np.random.mtrand):
        vars(module).update({name: getattr(np.random.mtrand._rand, name) for name in methods})


def _is_wide() -> bool:
    flags = np.array([True, False])
    made = [np.array(1), np.arange(2), np.zeros(1, int), np.power(2, 3), flags * 2]
    made += [np.sum(flags), flags.sum(), flags.cumsum(), flags.argsort(), np.bincount(flags)]
    return all(each.dtype == np.int64 for each in made)


def widen(patcher: Any) -> None:
    try:
        _widen_defaults(patcher)
        _widen_indexes(patcher)
        _widen_totals(np.add, np.sum, patcher)
        _widen_totals(np.multiply, np.prod, patcher)
        np._core._methods.umr_sum = np.add.reduce
        np._core._methods.umr_prod = np.multiply.reduce
        _widen_old_generator(patcher)
        if _is_wide():
            return
    except AttributeError, TypeError, ValueError:
        pass
    raise Refusal(
        f"NumPy {np.__version__} cannot be given 64-bit whole numbers here, so its sums could be "
        "wrong. Give no wheel or version for NumPy, and the server will choose one that can."
    )
