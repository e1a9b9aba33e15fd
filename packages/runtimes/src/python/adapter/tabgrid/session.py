"""Imports the app, and runs one task. JavaScript then winds the interpreter back for the next."""

import base64
import gc
import inspect
import io
import json
import os
import sys
from pathlib import Path

from pyodide import webloop

from . import values
from .app import App
from .errors import describe
from .generators import Generators, giving_own_streams, instances_of, seed_globals
from .marks import Marks
from .task import SetupTask, Task


async def _awaited(value):
    return await value if inspect.isawaitable(value) else value


class Session:
    def __init__(self, folder, settings):
        self._folder = folder
        self._settings = json.loads(settings)
        for name, source in self._settings["sources"].items():
            path = Path(folder, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            # The same module may be a read-only data file too.
            path.unlink(missing_ok=True)
            path.write_bytes(base64.b64decode(source))
        os.chdir(folder)
        sys.path.insert(0, folder)
        sys.argv = [self._settings["app"]]
        sys.dont_write_bytecode = True
        sys.stdout.reconfigure(line_buffering=True)
        self._app = App(folder, self._settings["app"])
        self._generators = Generators()

    async def prepare(self, job, bridge):
        return await self._reply(self._prepare(json.loads(job), bridge))

    async def execute(self, job, bridge):
        self._bridge = bridge
        return await self._reply(self._execute(json.loads(job), bridge))

    def snapshot(self):
        self._flush_files()
        return self._task._snapshot()

    def picture(self):
        return self._task._draw_picture()

    async def _reply(self, work):
        try:
            return json.dumps({"output": await work})
        except BaseException as error:
            return json.dumps(describe(error, self._folder, self._settings["published"]))
        finally:
            sys.__stdout__.flush()
            sys.__stderr__.flush()

    async def _prepare(self, job, bridge):
        """Returns whether each task must import the app again."""
        schedule, own = webloop.scheduleCallback, bridge.own
        webloop.scheduleCallback = lambda callback, delay_ms: schedule(own(callback), delay_ms)
        self._bag = job
        seed_globals(job["key"])
        self._app.load()
        await self._set_up(bridge)
        self._marks = Marks(self._folder)
        gc.collect()
        self._generators.adopt_imported()
        self._lasting_files = instances_of(io.IOBase)
        gc.freeze()
        return self._app.imports_for_each_task

    async def _set_up(self, bridge):
        is_async = inspect.iscoroutinefunction(self._app.setup)
        bag = SetupTask(self._bag, bridge, self._folder, is_async)
        self._shared = await _awaited(self._app.set_up(bag))

    async def _execute(self, job, bridge):
        if self._app.imports_for_each_task:
            # What the top level made of the time or of random bytes, such as a seed, is this task's.
            seed_globals(self._bag["key"])
            self._app.load()
            setup_sources = bridge.enter_setup()
            await self._set_up(setup_sources)
            setup_sources.leave()
            self._generators.adopt_imported()
        self._generators.give_own_streams(job["key"])
        self._app.around_late_imports(lambda: giving_own_streams(job["key"]))
        is_async = inspect.iscoroutinefunction(self._app.run)
        self._task = Task(job, bridge, self._folder, is_async, self._shared, self._generators)
        row = values.read(job["input"])
        self._marks.start(self._mark, self._generators.end_skipping)
        output = await _awaited(self._app.run(row, self._task))
        self._flush_files()
        return values.write(output)

    def _mark(self, place, may_catch_up):
        self._flush_files()
        self._task._is_marked = True
        self._generators.mark(place, may_catch_up)
        self._bridge.mark(place)

    def _flush_files(self):
        if not self._bridge.is_writing():
            return
        for file in self._lasting_files + instances_of(io.IOBase):
            try:
                if isinstance(file, (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom)):
                    file.flush()
            except ValueError:
                # It has been closed.
                continue
