"""A bootstrap interval for the mean of a column, written for a laptop."""

import argparse
import csv
import multiprocessing
import os
import random
import statistics
import zoneinfo
from datetime import datetime

import numpy as np


def resampled_mean(job):
    values, seed = job
    return statistics.fmean(random.Random(seed).choices(values, k=len(values)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", type=argparse.FileType())
    parser.add_argument("--rounds", type=int, default=100)
    args = parser.parse_args()
    values = [float(row["length"]) for row in csv.DictReader(args.table)]
    with multiprocessing.Pool(2) as pool:
        means = pool.map(resampled_mean, [(values, seed) for seed in range(args.rounds)])
    low, high = np.percentile(means, [2.5, 97.5])
    print(f"95% interval: {low:.6f} to {high:.6f}")
    print("checksum", np.arange(1000 * args.rounds + 1).sum())
    print(datetime(2024, 6, 1, tzinfo=zoneinfo.ZoneInfo("Europe/Paris")).isoformat())
    os.makedirs("out", exist_ok=True)
    np.savetxt("out/means.txt", means, "%.6f")


if __name__ == "__main__":
    main()
