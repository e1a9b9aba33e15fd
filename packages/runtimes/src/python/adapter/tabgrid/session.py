"""Imports the app, and runs one task. JavaScript then winds the interpreter back for the next."""

import base64
import contextlib
import gc
import inspect
import io
import json
import os
import sys
from pathlib import Path

from . import in_turn, loops, values, wide
from .app import App
from .errors import describe
from .generators import Generators, giving_own_streams, instances_of, seed_globals
from .marks import Marks
from .script import Script, close_left_files
from .task import SetupTask, Task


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

    def prepare(self, job, bridge):
        return loops.start(self._reply(self._prepare(json.loads(job), bridge)))

    def execute(self, job, bridge):
        self._bridge = bridge
        return loops.start(self._reply(self._execute(json.loads(job), bridge)))

    def run_script(self, job):
        return loops.start(self._reply(self._run_script(json.loads(job))))

    def snapshot(self):
        self._flush_files()
        return self._task._snapshot()

    def picture(self):
        return self._task._draw_picture()

    async def _reply(self, work):
        try:
            return json.dumps({"output": await work})
        except BaseException as error:
            return json.dumps(describe(error, self._folder))
        finally:
            for stream in (sys.stdout, sys.__stdout__, sys.__stderr__):
                # An app may have closed it, or filled it.
                with contextlib.suppress(ValueError, OSError, AttributeError):
                    stream.flush()

    async def _prepare(self, job, bridge):
        """Returns whether each task must import the app again."""
        loops.install(bridge.own)
        in_turn.install(self._folder)
        wide.widen(self._folder, bridge)
        self._bag = job
        seed_globals(job["key"])
        if script := self._settings.get("script"):
            self._script = Script(self._folder, self._settings["app"], script["imports"])
        else:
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
        self._shared = await loops.awaited(self._app.set_up(bag))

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
        output = await loops.awaited(self._app.run(row, self._task))
        self._flush_files()
        return values.write(output)

    async def _run_script(self, job):
        self._generators.give_own_streams(job["key"])
        status = self._script.run(job["args"], job["env"])
        close_left_files()
        return status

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
