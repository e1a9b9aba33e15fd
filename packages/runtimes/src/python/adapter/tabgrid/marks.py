"""Tells when a task begins a statement that is in no loop.

A resumed task runs such statements again. With these marks it can tell the draws and writes that it
repeats from those that go on from its checkpoint.
"""

import ast
import sys
from pathlib import Path

_EVENTS = sys.monitoring.events
_TOOL = 4
_LOOPS = (ast.For, ast.AsyncFor, ast.While)
_REPEATING = (*_LOOPS, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
_OPAQUE = (*_LOOPS, *_FUNCTIONS, ast.ClassDef)


def _lines_of(node):
    return range(node.lineno, node.end_lineno + 1)


def _names(node, attribute):
    return any(getattr(each, "attr", None) == attribute for each in ast.walk(node))


def _is_entry(function):
    loops = (each for each in ast.walk(function) if isinstance(each, _LOOPS))
    return (
        function.name == "run"
        or _names(function, "restored")
        or any(_names(loop, "checkpoint") for loop in loops)
    )


def _statements_in(node, starts):
    """Fills in the first line of the statement that each line is part of. A loop is one statement."""
    for child in ast.iter_child_nodes(node):
        if isinstance(child, ast.stmt):
            starts.update(dict.fromkeys(_lines_of(child), child.lineno))
        if not isinstance(child, _OPAQUE):
            _statements_in(child, starts)
    return starts


class Marks:
    def __init__(self, folder):
        self._functions = {}
        self._looping = {}
        self._seen = set()
        sources = {str(path): path.read_bytes() for path in Path(folder).rglob("*.py")}
        if not any(b"checkpoint" in source for source in sources.values()):
            return
        for file, source in sources.items():
            try:
                nodes = list(ast.walk(ast.parse(source)))
            except (SyntaxError, RecursionError):
                # If the app imports it, Python will say what is wrong.
                continue
            loops = [node for node in nodes if isinstance(node, _REPEATING)]
            self._looping[file] = {line for loop in loops for line in _lines_of(loop)}
            for node in nodes:
                if isinstance(node, _FUNCTIONS) and _is_entry(node):
                    first = min(each.lineno for each in [node, *node.decorator_list])
                    self._functions[file, node.name, first] = _statements_in(node, {})

    def start(self, on_mark):
        """Each event is switched off where it has nothing more to tell, so loops run at full speed."""
        if not self._functions:
            return
        self._on_mark = on_mark
        sys.monitoring.use_tool_id(_TOOL, "tabgrid")
        sys.monitoring.register_callback(_TOOL, _EVENTS.PY_START, self._at_function)
        sys.monitoring.register_callback(_TOOL, _EVENTS.LINE, self._at_line)
        sys.monitoring.set_events(_TOOL, _EVENTS.PY_START)

    def _starts_in(self, code):
        return self._functions.get((code.co_filename, code.co_name, code.co_firstlineno))

    def _at_function(self, code, offset):
        if self._starts_in(code):
            sys.monitoring.set_local_events(_TOOL, code, _EVENTS.LINE)
        return sys.monitoring.DISABLE

    def _at_line(self, code, line):
        callers = self._callers_of(sys._getframe(1))
        start = self._starts_in(code).get(line)
        place = f"{callers} {code.co_filename}:{start}"
        if callers is None or start is None or place in self._seen:
            return sys.monitoring.DISABLE
        self._seen.add(place)
        self._on_mark(place)
        # The next statement may call a function for a second time.
        sys.monitoring.restart_events()
        return None

    def _callers_of(self, frame):
        """The lines of the app that led here. None inside a loop, a library's loop or a recursion."""
        lines = []
        code = frame.f_code
        through_library = False
        while frame := frame.f_back:
            looping = self._looping.get(frame.f_code.co_filename)
            if looping is None:
                through_library = True
            elif through_library or frame.f_lineno in looping or frame.f_code is code:
                return None
            else:
                lines.append(frame.f_lineno)
        return lines
