"""The global random generators, which must draw the same numbers on every host."""

import importlib.util
import random

# Imported now, since an app that imported it in mid-task would find it unseeded.
_numpy = importlib.import_module("numpy.random") if importlib.util.find_spec("numpy") else None


def seed(number):
    """Hosts must agree on this, so it may never change."""
    random.seed(f"random {number!r}")
    if _numpy:
        words = random.Random(f"numpy {number!r}")
        _numpy.seed([words.getrandbits(32) for _ in range(4)])


def get_state():
    return random.getstate(), _numpy and _numpy.get_state(legacy=False)


def set_state(state):
    random.setstate(state[0])
    if _numpy:
        _numpy.set_state(state[1])
