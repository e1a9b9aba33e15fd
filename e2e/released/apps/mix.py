"""The output depends on every draw from both generators and on a data file, and on no clock."""

import random


def run(input, task):
    turn, mixed = task.restored or (0, sum(task.file("salt.txt")))
    print(f"from turn {turn}")
    while turn < input["turns"]:
        mixed ^= random.getrandbits(30) ^ int(task.random() * 2**30)
        for _ in range(10_000):
            mixed = (mixed * 48271 + 1) % 2147483647
        turn += 1
        task.checkpoint((turn, mixed), turn / input["turns"])
    task.save_file("last.txt", f"{mixed}\n")
    return {"mixed": mixed}
