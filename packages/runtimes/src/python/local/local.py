"""Runs one row on the scientist's own Python, from 3.10 on. It is seeded as the task in a browser."""

import array
import asyncio
import importlib.util
import inspect
import itertools
import json
import os
import random
import runpy
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tabgrid import values
from tabgrid.generators import Generators, seed_globals

ROOT = Path(__file__).resolve().parent
JOB = json.loads((ROOT / "job.json").read_bytes())


def draws(name: str, kind: str) -> Iterator[Any]:
    yield from array.array(kind, (ROOT / name).read_bytes())
    sys.exit("it draws more of the task's random numbers than were prepared")


class Ready:
    def __await__(self) -> Any:
        return self
        yield


class ReadyBytes(bytes, Ready):
    pass


class Task:
    index = JOB["index"]
    files = JOB["files"]
    restored = shared = None

    def __init__(self, stream: str) -> None:
        self.random = draws(stream, "d").__next__
        self.parents: dict[str, Any] = {}
        self.parent_rows: list[Any] = []

    def file(self, name: str) -> bytes:
        return ReadyBytes((ROOT / "app" / name).read_bytes())

    def checkpoint(self, state: object, progress: object = None) -> Ready:
        return Ready()

    preview = checkpoint

    def save_file(self, name: str, content: Any) -> Ready:
        path = ROOT / "app" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return Ready()


def finished(value: Any) -> Any:
    return asyncio.run(value) if inspect.iscoroutine(value) else value


def start_clock() -> None:
    real, first = time.time, []

    def now() -> float:
        reading = real()
        if not first:
            first.append(reading)
        return float(JOB["seconds"] + (reading - first[0]))

    time.time = now


def begin_task(generators: Generators) -> None:
    stream, real = draws("task.bytes", "B"), os.urandom
    # Only the task's own process has its stream.
    own = os.getpid()
    os.urandom = random._urandom = lambda count: (
        bytes(itertools.islice(stream, count)) if os.getpid() == own else real(count)
    )
    generators.adopt_imported()
    generators.give_own_streams(next(draws("task.random", "d")))


def main() -> None:
    sys.path.insert(0, os.getcwd())
    sys.argv[0] = JOB["app"]
    generators = Generators()
    start_clock()
    if JOB["is_script"]:
        begin_task(generators)
        runpy.run_path(JOB["app"], run_name="__main__")
        return
    seed_globals(next(draws("setup.random", "d")))
    app = importlib.util.module_from_spec(
        spec := importlib.util.spec_from_file_location("app", JOB["app"])
    )
    sys.modules["app"] = app
    spec.loader.exec_module(app)
    task = Task("task.random")
    if any(b".shared" in path.read_bytes() for path in Path().rglob("*.py")) and hasattr(
        app, "setup"
    ):
        takes_task = bool(inspect.signature(app.setup).parameters)
        task.shared = finished(app.setup(Task("setup.random")) if takes_task else app.setup())
    begin_task(generators)
    output = finished(app.run(values.read(JOB["input"]), task))
    (ROOT / "output.json").write_text(values.write(output), encoding="utf-8")


if __name__ == "__main__":
    main()
