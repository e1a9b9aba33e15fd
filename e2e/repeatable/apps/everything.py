"""Touches all that could depend on the host or on an earlier task. Its outputs are compared whole."""

import builtins
import datetime
import locale
import math
import os
import random
import secrets
import sys
import tempfile
import time
import uuid
from pathlib import Path

fixed = random.Random(2024)
DATA = [fixed.random() for _ in range(2)]
served = []


class Agent:
    pass


def setup(bag):
    return {"table": bag.file("data.txt").decode().split(), "drawn": [random.random(), time.time()]}


def leftovers(task):
    found = [len(served), hasattr(builtins, "left"), math.pi, "LEFT" in os.environ]
    found += ["colorsys" in sys.modules, sorted(os.listdir("/tmp")), os.listdir()]
    found += [open("data.txt").read(), repr(task.shared)]
    import colorsys

    served.append(colorsys)
    builtins.left = math.pi = 3
    os.environ["LEFT"] = "1"
    task.shared["table"].clear()
    os.remove("data.txt")
    Path("data.txt").write_text("left")
    Path("/tmp/left").write_text("left")
    return found


def run(input, task):
    left = leftovers(task)
    clocks = [time.time(), time.monotonic()]
    random.seed(input["steps"])
    local = random.Random()
    draws = task.restored or [random.random()]
    weights = [random.random(), local.random(), fixed.random(), task.random(), secrets.token_hex()]
    folder = tempfile.mkdtemp()
    with open(f"{folder}/trace.txt", "w") as trace:
        print("header", file=trace)
        for step in range(len(draws), input["steps"]):
            with open("/dev/urandom", "rb") as device:
                raw = os.urandom(3).hex() + device.read(3).hex()
            draws.append([random.gauss(), local.random(), fixed.random(), task.random(), raw])
            print(step, file=trace)
            task.checkpoint(draws)
    return {
        "left": left,
        "clocks": clocks,
        "random": [DATA, weights, draws, str(uuid.uuid4())],
        "trace": open(f"{folder}/trace.txt").read(),
        "zone": [time.tzname, time.timezone, str(datetime.datetime.fromtimestamp(1e9))],
        "written": time.strftime("%c %B", time.localtime(1e9)),
        "locale": [locale.setlocale(locale.LC_ALL, ""), locale.format_string("%.1f", 1234.5, True)],
        "sines": sum(math.sin(i / 7) ** 2 for i in range(2000)),
        "set": list(set("abcdefgh")),
    }
