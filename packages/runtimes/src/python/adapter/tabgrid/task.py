"""The `task` that an app is given."""

import os
import pickle

from pyodide.ffi import JsException, to_js

from . import generators, pictures
from .errors import Refusal


class _Ready:
    """Lets an `async def run` await what is already done, as a JavaScript app would."""

    def __await__(self):
        return self
        yield


class _ReadyBytes(bytes, _Ready):
    pass


_READY = _Ready()


class Task:
    def __init__(self, job, bridge, folder, is_async):
        self.index = job["index"]
        self.parents = job["parents"]
        self.files = job["files"]
        self.restored = None
        self._folder = folder
        self._is_async = is_async
        self._bridge = bridge
        self._draw = bridge.random
        self._checkpoint = bridge.checkpoint
        self._preview = bridge.preview
        if bridge.restored is None:
            # The draw that seeds the generators is kept for the app, whose sequence is therefore
            # the same as a JavaScript app's.
            self._drawn = [self._draw()]
            generators.seed(self._drawn[0])
        else:
            self._restore(bridge.restored.to_bytes())

    def checkpoint(self, state, progress=None):
        self._state = state
        try:
            self._checkpoint(state is not None, None if progress is None else float(progress))
        except JsException as error:
            raise Refusal(error.message) from None
        return _READY

    def preview(self, picture):
        self._picture = picture
        self._preview()

    def random(self):
        return self._drawn.pop() if self._drawn else self._draw()

    def file(self, name):
        if name not in self.files:
            names = ", ".join(map(repr, self.files))
            hint = f"It has {names}." if names else "Submit one with --file."
            raise FileNotFoundError(f"The bag has no file named {name!r}. {hint}")
        with open(os.path.join(self._folder, name), "rb") as file:
            return _ReadyBytes(file.read()) if self._is_async else file.read()

    def save_file(self, name, content):
        data = content.encode() if isinstance(content, str) else memoryview(content).tobytes()
        self._bridge.save_file(os.fspath(name), to_js(data))
        return _READY

    def _draw_picture(self):
        return pictures.encode(self._picture)

    def _snapshot(self):
        try:
            return to_js(pickle.dumps((self._drawn, generators.get_state(), self._state)))
        except Exception as error:
            raise Refusal(f"task.checkpoint cannot save the state: {error}") from None

    def _restore(self, pickled):
        # Another volunteer's pickle can run any code. That stays in the sandbox, and a host uses a
        # worker for nothing else once it has resumed a task.
        try:
            self._drawn, generator_state, self.restored = pickle.loads(pickled)
            generators.set_state(generator_state)
        except Exception as error:
            raise Refusal(f"The checkpoint is unreadable: {error!r}") from None
