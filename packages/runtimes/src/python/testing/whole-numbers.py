"""What NumPy makes of whole numbers. It prints the same natively and in a browser."""

import json
import sys

import numpy as np

a = np.arange(100001)
b = np.array([[3, 1, 2], [90000, 70000, 80000]])
mask = a % 2 == 0
old = np.random.RandomState

CASES = """
a.sum(); (a * a).sum(); a.cumsum()[-1]; np.dot(a, a); a @ a; np.prod(np.arange(1, 21)); a[-1] ** 3
np.array([100000]) ** 2; np.array(7); np.asarray([[1], [2]]); np.array([True, 2]); np.array(range(3))
np.zeros(2, int) + 2**40; np.ones(2, dtype="int"); np.full(2, 7); np.empty(0, np.int_); np.uint(3) << 40
np.array([3e9]).astype(int); np.eye(2, dtype=int); np.fromiter(range(3), int); np.dtype(int).itemsize
np.iinfo(int).max; np.iinfo(np.int_).min; np.iinfo(np.uint).max; np.zeros(1, [("n", int)])["n"]
np.multiply(10**5, 10**5); np.power(10, 12); np.left_shift(1, 40); np.square(10**6); np.abs(-3)
np.sum([2**30] * 4); np.sum(range(100001)); np.cumprod([10**5] * 3); np.prod((10**5, 10**5)); np.lcm(99991, 99989)
(mask * 100000 * 100000)[0]; mask.sum() ** 2; mask.cumsum()[-1] ** 2; np.where(mask, 1, 0)[:2] << 33
np.sum(mask) ** 2; np.sum(a.astype(np.int32)); np.prod(np.int16([300] * 5)); np.vander(b[1]); np.True_ * 100000 * 100000; np.count_nonzero(mask) * 10**6; np.count_nonzero(b, axis=0)
a.astype(np.int32).sum(); a.astype(np.int32).cumsum()[-1]; a.astype(np.uint32).sum(); np.int16([300] * 5).prod()
a.astype(np.int32).sum(dtype=np.int32); np.int32([2**30]) * 2; np.uint8([200]) + 100; np.trace(b.astype(np.int8))
np.add.reduceat(a, np.array([0, 50000])); np.maximum.reduceat(a, np.array([0, 5])); np.add.accumulate(mask)[-1]
a.argmax() ** 2; np.argmin(-a) * 100000; a.argsort().sum(); (np.argsort(a) ** 2)[-1]; np.nonzero(b); np.argwhere(b > 3)
(np.where(mask)[0] ** 2)[-1]; np.flatnonzero(mask)[-1] ** 2; np.searchsorted(a, [99999]) ** 2; np.digitize([1], [0])
np.bincount(a % 2) ** 2; np.histogram(a, 2)[0] ** 2; np.unique(a % 2, return_index=True, return_counts=True)
np.unique(b, return_inverse=True); np.unique(b.astype(np.int32)); np.where(b > 2, b, 0).astype(np.int32); np.lexsort(b)
np.unravel_index(np.array([4]), (2, 3)); np.ravel_multi_index(([1], [2]), (2, 3)); np.triu_indices(2); np.indices((1, 2))
np.repeat([5, 6], np.array([1, 2])); np.take(b, np.array([4])); np.choose([0, 1], b[:, :2]); b[np.array([1]), [0]]
np.delete(b, np.array([0]), 1); np.insert(a[:2], np.array([1]), 9); np.partition(b, np.array([1])); np.roll(b, b[0, 1])
np.median(b); np.percentile(a, [10]); np.convolve(b[1], b[1]); np.outer(b[1], b[1]); np.einsum("i,i", a, a)
np.linalg.matrix_power([[1, 1], [1, 0]], 80); np.polyval([1, 0, 0], 10**6); np.kron(b[1], b[1]); np.cross(b[1], b[1][::-1])
np.loadtxt(["3000000000 1"], dtype=int); np.genfromtxt(["1 2"], dtype=None); np.linspace(0, 1e10, 2, dtype=int)
np.mgrid[0:2]; np.r_[1, 2:4]; np.pad([1], 1); np.ldexp(1.0, np.array([3])); np.vectorize(lambda x: 10**5)([0]) ** 2
np.ma.array(a, mask=mask).sum(); np.nansum(a); np.array([1]).tobytes().hex(); np.select([mask], [1])[:1]
old(1).randint(0, 100, 3) ** 9; old(1).randint(2**32); old(1).randint(2**62, size=2); old(1).randint(9, size=2, dtype="i4")
old(2).poisson(1e5, 2) ** 2; old(2).binomial(np.array([10, 10**6]), 0.5); old(2).geometric(0.1, 2); old(2).poisson(3)
old(3).choice(10, 3); old(3).choice(10, 3, replace=False); old(3).choice(3, 3, p=[0.2, 0.3, 0.5]); old(3).permutation(4)
old(3).permutation(np.int32([1, 2])); old(4).multinomial(10, [0.5, 0.5]); old(4).hypergeometric(5, 5, 3, 2)
old(5).zipf(1.2, 300).max(); old(5).zipf(2); old(5).negative_binomial(3, 0.5, 2); old(5).logseries(0.5, 2)
(np.random.seed(6), np.random.randint(0, 2**40, 2), np.random.poisson(9, 2), np.random.randn())[1:]
np.random.default_rng(7).integers(10, size=3); np.random.default_rng(7).choice(9, 3); np.random.default_rng(7).permutation(4)
np.random.default_rng(7).choice(3, 4, p=[0.2, 0.3, 0.5]); np.random.default_rng(7).multinomial(9, [0.5, 0.5]); sys.maxsize
"""


def shown(value):
    if isinstance(value, tuple):
        return [shown(each) for each in value]
    return f"{getattr(value, 'dtype', type(value).__name__)} {np.asarray(value).tolist()}"


def outcome(case):
    try:
        return shown(eval(compile(case, __file__, "eval"), {**globals(), "sys": sys}))
    except Exception as error:
        return repr(error)


cases = [each.strip() for each in CASES.strip().replace("\n", ";").split(";")]
print(json.dumps({case: outcome(case) for case in cases}))
