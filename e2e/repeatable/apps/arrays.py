"""Draws from each kind of NumPy's generators, before its loop and in it."""

import numpy as np

rng = np.random.default_rng(42)
DATA = rng.normal(size=2)
legacy = np.random.RandomState(1)


def run(input, task):
    np.random.seed(3)
    own = np.random.default_rng()
    rows = task.restored or []
    before = [np.random.randn(), own.random(), rng.random(), rng.spawn(1)[0].random()]
    for _ in range(len(rows), 10):
        rows.append([np.random.randn(), own.normal(), rng.random(), legacy.randn()])
        task.checkpoint(rows)
    return {"data": DATA, "before": before, "last": rows[-1]}
