"""Times tasks through an executor, and in a bare loop. Prints the milliseconds as JSON."""

import json
import logging
import statistics
import sys
import time
import timeit
from concurrent.futures import ProcessPoolExecutor

LATENCY_CALLS = 50


def churn(bits, turns):
    for _ in range(turns):
        bits = ((bits ^ (bits >> 15)) * 1664525 + 1013904223) & 0xFFFFFFFF
    return bits


def timed(work):
    start = time.perf_counter()
    outputs = work()
    return 1000 * (time.perf_counter() - start), outputs


def measure(executor, tasks, turns):
    list(executor.map(churn, range(100), [turns] * 100))
    ms, outputs = timed(lambda: list(executor.map(churn, range(tasks), [turns] * tasks)))
    assert outputs[-1] == churn(tasks - 1, turns)
    waits = [
        timed(lambda n=n: executor.submit(churn, n, 1).result())[0] for n in range(LATENCY_CALLS)
    ]
    return {"ms": ms, "latencyMs": statistics.median(waits)}


def on_dask(tasks, turns):
    from distributed import Client

    options = {"n_workers": 1, "threads_per_worker": 1, "dashboard_address": None}
    with Client(host="127.0.0.1", silence_logs=logging.ERROR, **options) as client:
        return measure(client.get_executor(pure=False), tasks, turns)


def main(kind, tasks, size):
    """`size` is turns for the grid, where they were counted in Pyodide, and else milliseconds."""
    if kind == "grid":
        import tabgrid

        with tabgrid.Executor() as grid:
            return measure(grid, tasks, size)
    turns = round(size * 100 / min(timeit.repeat(lambda: churn(1, 100_000), number=1)))
    bare_ms, _ = timed(lambda: [churn(n, turns) for n in range(tasks)])
    if kind == "dask":
        return {**on_dask(tasks, turns), "bareMs": bare_ms}
    with ProcessPoolExecutor(1) as pool:
        return {**measure(pool, tasks, turns), "bareMs": bare_ms}


if __name__ == "__main__":
    print(json.dumps(main(sys.argv[1], *map(int, sys.argv[2:]))))
