from . import units

RATE = 2


def grow(x):
    return RATE * units.kilo(x)
