"""Tasks of TASK_MS on Dask distributed and in bare processes. Prints their times as JSON."""

import json
import logging
import multiprocessing
import sys
import time
import timeit

import dask.bag
from distributed import Client, LocalCluster


def churn(bits, turns):
    for _ in range(turns):
        bits = ((bits ^ (bits >> 15)) * 1664525 + 1013904223) & 0xFFFFFFFF
    return bits


def timed(work):
    start = time.perf_counter()
    outputs = work()
    return 1000 * (time.perf_counter() - start), outputs


def main(task_ms, tasks, cores, rounds, batch):
    turns = round(task_ms * 100 / min(timeit.repeat(lambda: churn(1, 100_000), number=1)))
    inputs = range(1, tasks + 1)
    # Pure Python holds the GIL, for which Dask advises processes of one thread each.
    cluster = LocalCluster(
        n_workers=cores,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        silence_logs=logging.ERROR,
    )
    with (
        cluster,
        Client(cluster) as client,
        multiprocessing.get_context("spawn").Pool(cores) as pool,
    ):
        ways = {
            "bare": lambda: pool.starmap(churn, [(n, turns) for n in inputs], tasks // cores),
            "single": lambda: client.gather(client.map(churn, inputs, turns=turns, pure=False)),
            "batched": lambda: dask.bag.from_sequence(inputs, batch).map(churn, turns).compute(),
        }
        pool.starmap(churn, [(1, turns)] * 4 * cores, 1)
        dask.bag.from_sequence(range(4 * cores)).map(churn, turns).compute()
        times = []
        for _ in range(rounds):
            runs = {name: timed(way) for name, way in ways.items()}
            assert all(outputs == runs["bare"][1] for _, outputs in runs.values())
            times.append({name: ms for name, (ms, _) in runs.items()})
    print(json.dumps(times))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
