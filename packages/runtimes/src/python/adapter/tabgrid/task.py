"""The `task` that an app is given."""

import functools
import os

from pyodide.ffi import JsException, to_js

from . import pictures, values
from .errors import Refusal


class _Ready:
    """Lets an `async def run` await what is already done, as a JavaScript app would."""

    def __await__(self):
        return self
        yield


class _ReadyBytes(bytes, _Ready):
    pass


_READY = _Ready()


class SetupTask:
    """What `setup` is given. Every task has it too."""

    def __init__(self, job, bridge, folder, is_async):
        self._is_async = is_async
        self.files = job["files"]
        self._folder = folder
        self._draw = bridge.random

    def random(self):
        return self._draw()

    def file(self, name):
        if name not in self.files:
            names = ", ".join(map(repr, self.files))
            hint = f"It has {names}." if names else "Submit one with --file."
            raise FileNotFoundError(f"The bag has no file named {name!r}. {hint}")
        with open(os.path.join(self._folder, name), "rb") as file:
            return _ReadyBytes(file.read()) if self._is_async else file.read()


class Task(SetupTask):
    def __init__(self, job, bridge, folder, is_async, shared, generators):
        super().__init__(job, bridge, folder, is_async)
        self.index = job["index"]
        self.parents = values.read(job["parents"])
        self._job = job
        self._shared = shared
        self._generators = generators
        self._is_marked = False
        self._bridge = bridge
        self._checkpoint = bridge.checkpoint
        self._preview = bridge.preview
        self._restored = None if bridge.restored is None else self._restore(bridge.restored)

    @functools.cached_property
    def parent_rows(self):
        if "parentInputs" not in self._job:
            raise Refusal(self._job["noParentInputs"])
        outputs = values.read(self._job["parents"]).items()
        inputs = values.read(self._job["parentInputs"])
        return [
            {"id": id, "input": row, "output": output}
            for (id, output), row in zip(outputs, inputs, strict=True)
        ]

    @property
    def parentRows(self):
        return self.parent_rows

    @property
    def shared(self):
        return self._shared

    @property
    def restored(self):
        # An app with no marks shows only by this that it is about to go on.
        if not self._is_marked:
            self._generators.go_on()
        return self._restored

    @restored.setter
    def restored(self, state):
        self._restored = state

    def checkpoint(self, state, progress=None):
        self._state = state
        self._generators.at_checkpoint()
        try:
            self._checkpoint(state is not None, None if progress is None else float(progress))
        except JsException as error:
            raise Refusal(error.message) from None
        return _READY

    def preview(self, picture):
        self._picture = picture
        self._preview()

    def save_file(self, name, content):
        data = content.encode() if isinstance(content, str) else memoryview(content).tobytes()
        self._bridge.save_file(os.fspath(name), to_js(data))
        return _READY

    def _draw_picture(self):
        return pictures.encode(self._picture)

    def _snapshot(self):
        try:
            return to_js(self._generators.pickled_with(self._state))
        except Exception as error:
            raise Refusal(f"task.checkpoint cannot save the state: {error}") from None

    def _restore(self, pickled):
        # Another volunteer's pickle can run any code. That stays in the sandbox, and a host uses a
        # worker for nothing else once it has resumed a task.
        # Unpickling a generator draws random bytes, which must not be the task's.
        other_sources = self._bridge.enter_setup()
        try:
            return self._generators.unpickle(pickled.to_bytes())
        except Exception as error:
            raise Refusal(f"The checkpoint is unreadable: {error!r}") from None
        finally:
            other_sources.leave()
