from __future__ import annotations

from math import isqrt
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tabgrid import Task


def is_prime(n: int) -> bool:
    return n > 1 and all(n % divisor for divisor in range(2, isqrt(n) + 1))


def run(input: dict, task: Task) -> dict:
    """Called once for each row of inputs.csv. It returns JSON, and the same JSON on every host."""
    start, end = input["start"], input["end"]
    # When a volunteer leaves, another carries on from the last checkpoint.
    first, primes = task.restored or (start, 0)
    print(f"Counting from {first} to {end}")
    for n in range(first, end):
        primes += is_prime(n)
        task.checkpoint((n + 1, primes), (n + 1 - start) / (end - start))
    return {"primes": primes}
