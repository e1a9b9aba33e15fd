"""Imports the scientist's app, and finds its `run` and `setup`."""

import contextlib
import inspect
import os
import random
import re
import sys
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from pathlib import Path

from .errors import Refusal

_TOOL = 3
_TASK_NAMES = ("task", "bag", "context", "ctx")
# The calls that give each task another value.
_OWN_SOURCES = re.compile(
    r"(time|monotonic|perf_counter|process_time|clock_gettime)(_ns)?"
    r"|(local|gm|c|asc|strf)time|(utc)?now|today"
    r"|urandom|token_(bytes|hex|urlsafe)|randbelow|uuid[1467]"
)


class App:
    def __init__(self, folder, file):
        self._folder = folder
        self._file = file
        self.imports_for_each_task = False
        name = Path(file).stem
        # Pickle finds the app's classes by this name, so it cannot be that of another module.
        taken = name in sys.stdlib_module_names or name in sys.modules
        self._name = name if name.isidentifier() and not taken else "__app__"

    def load(self):
        """Runs the top level of the app, and of its own modules. Others are imported only once."""
        for name, module in list(sys.modules.items()):
            if self._owns(getattr(module, "__dict__", {}).get("__file__")):
                del sys.modules[name]
        loader = SourceFileLoader(self._name, os.path.join(self._folder, self._file))
        module = sys.modules[self._name] = module_from_spec(spec_from_loader(self._name, loader))
        with self._watching_sources():
            loader.exec_module(module)
        self.run = getattr(module, "run", None)
        self.setup = getattr(module, "setup", None)
        if not callable(self.run):
            raise Refusal(f'{self._file} has no function named run. Write "def run(input, task):".')

    def set_up(self, bag):
        """Returns what `setup` does, unless that is only a helper which happens to have the name."""
        if not callable(self.setup):
            return None
        source = b"\n".join(path.read_bytes() for path in Path(self._folder).rglob("*.py"))
        parameters = inspect.signature(self.setup).parameters.values()
        needs = [each for each in parameters if each.default is each.empty]
        is_called = re.search(rb"(?<!def )\bsetup\s*\(", source)
        is_helper = is_called or any(each.name not in _TASK_NAMES for each in needs)
        if is_helper and not re.search(rb"\.shared\b", source):
            return None
        return self.setup(bag) if needs else self.setup()

    def around_late_imports(self, context):
        """From now on, each of the app's own modules is imported inside `context()`."""
        execute = SourceFileLoader.exec_module

        def exec_module(loader, module):
            with context() if self._owns(loader.path) else contextlib.nullcontext():
                execute(loader, module)

        SourceFileLoader.exec_module = exec_module

    def _owns(self, file):
        return isinstance(file, str) and file.startswith(self._folder + "/")

    @contextlib.contextmanager
    def _watching_sources(self):
        def at_call(code, offset, callee, first_argument):
            owners = (first_argument, callee.__self__ if inspect.ismethod(callee) else None)
            if any(type(each) is random.SystemRandom for each in owners):
                self.imports_for_each_task = True
            elif inspect.isroutine(callee):
                self.imports_for_each_task |= bool(
                    _OWN_SOURCES.fullmatch(getattr(callee, "__name__", ""))
                )
            return sys.monitoring.DISABLE

        def at_function(code, offset):
            # A dataclass's methods are made from text.
            if self._owns(code.co_filename) or code.co_filename == "<string>":
                sys.monitoring.set_local_events(_TOOL, code, events.CALL)
            return sys.monitoring.DISABLE

        events = sys.monitoring.events
        sys.monitoring.use_tool_id(_TOOL, "tabgrid")
        sys.monitoring.register_callback(_TOOL, events.PY_START, at_function)
        sys.monitoring.register_callback(_TOOL, events.CALL, at_call)
        sys.monitoring.set_events(_TOOL, events.PY_START)
        try:
            yield
        finally:
            sys.monitoring.free_tool_id(_TOOL)
