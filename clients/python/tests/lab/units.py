def kilo(x):
    return 1000 * x
