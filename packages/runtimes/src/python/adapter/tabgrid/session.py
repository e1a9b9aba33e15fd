"""Imports the app once, and runs its tasks one after another in a folder that is kept tidy."""

import asyncio
import base64
import inspect
import json
import os
import shutil
import sys
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path

from . import generators
from .errors import Refusal, describe
from .outputs import plain
from .task import Task


class Session:
    def __init__(self, folder, settings):
        self._folder = folder
        self._settings = json.loads(settings)
        self._run = None
        self._task = None
        for name, source in self._settings["sources"].items():
            path = Path(folder, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(base64.b64decode(source))
        self._kept = self._listing()
        sys.path.insert(0, folder)
        sys.argv = [self._settings["app"]]
        sys.dont_write_bytecode = True
        sys.stdout.reconfigure(line_buffering=True)

    def tidy(self, names):
        """Removes what the last task left, and says which of the next one's files are missing."""
        os.chdir(self._folder)
        wanted = json.loads(names)
        present = self._listing()
        for name in present - self._kept - _with_folders(wanted):
            if os.path.isdir(name) and not os.path.islink(name):
                shutil.rmtree(name)
            elif os.path.lexists(name):
                os.remove(name)
        by_path = {os.path.normpath(name): name for name in wanted}
        return json.dumps([name for path, name in by_path.items() if path not in present])

    async def execute(self, job, bridge):
        job = json.loads(job)
        try:
            if self._run is None:
                self._run = self._import_app()
                self._kept |= self._listing() - _with_folders(job["files"])
            self._task = Task(job, bridge, self._folder, inspect.iscoroutinefunction(self._run))
            output = self._run(job["input"], self._task)
            if inspect.isawaitable(output):
                output = await output
            return json.dumps({"output": plain(output)})
        except BaseException as error:
            return json.dumps(describe(error, self._folder, self._settings["published"]))
        finally:
            self._task = None
            for leftover in asyncio.all_tasks() - {asyncio.current_task()}:
                leftover.cancel()
            sys.__stdout__.flush()
            sys.__stderr__.flush()

    def snapshot(self):
        return self._task._snapshot()

    def picture(self):
        return self._task._draw_picture()

    def _listing(self):
        return {
            os.path.join(parent, name)[len(self._folder) + 1 :]
            for parent, folders, files in os.walk(self._folder)
            for name in folders + files
        }

    def _import_app(self):
        file = self._settings["app"]
        name = Path(file).stem
        # Pickle finds the app's classes by this name, so it cannot be that of another module.
        if not name.isidentifier() or name in sys.stdlib_module_names or name in sys.modules:
            name = "__app__"
        loader = SourceFileLoader(name, os.path.join(self._folder, file))
        module = sys.modules[name] = module_from_spec(spec_from_loader(name, loader))
        generators.seed(0)
        loader.exec_module(module)
        if not callable(getattr(module, "run", None)):
            raise Refusal(f'{file} has no function named run. Write "def run(input, task):".')
        return module.run


def _with_folders(names):
    paths = [os.path.normpath(name) for name in names]
    return {*paths, *(str(each) for path in paths if "/" in path for each in Path(path).parents)}
