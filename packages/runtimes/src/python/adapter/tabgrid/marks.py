"""Tells when a task begins a statement that is in no loop.

A resumed task runs such statements again. With these marks it can tell the draws and writes that it
repeats from those that go on from its checkpoint.
"""

import ast
import dis
import inspect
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


def _has(node, test):
    return any(map(test, ast.walk(node)))


def _needs_marks(function):
    return function.name == "run" or _has(
        function, lambda each: isinstance(each, _LOOPS) or getattr(each, "attr", "") == "restored"
    )


def _line_after_skip(loop):
    """For a loop that makes calls, then skips its finished turns by `continue`, and then saves."""
    for at, statement in enumerate(loop.body[:-1]):
        if _has(statement, lambda each: getattr(each, "attr", "") == "checkpoint"):
            return None
        if isinstance(statement, ast.If) and isinstance(statement.body[-1], ast.Continue):
            first = [*loop.body[:at], *statement.body]
            draws = any(_has(each, lambda node: isinstance(node, ast.Call)) for each in first)
            return loop.body[at + 1].lineno if draws else None
    return None


class _Outline:
    """A function's statements. A loop is one statement, and what a `for` iterates over is another."""

    def __init__(self, function):
        # The first line of the statement that each line is part of.
        self.starts = {}
        # The line of each `for`, by the span of what it iterates over.
        self.heads = {}
        self.after_skips = {}
        self._add(function)

    def _add(self, node):
        for child in ast.iter_child_nodes(node):
            if isinstance(child, ast.stmt):
                self.starts.update(dict.fromkeys(_lines_of(child), child.lineno))
            if isinstance(child, ast.For):
                head = child.iter
                span = (head.lineno, head.end_lineno, head.col_offset, head.end_col_offset)
                self.heads[span] = child.lineno
                self.after_skips[child.lineno] = _line_after_skip(child)
            if not isinstance(child, _OPAQUE):
                self._add(child)


class Marks:
    def __init__(self, folder):
        self._outlines = {}
        self._looping = {}
        self._turns = {}
        self._seen = set()
        self._skip_end = None
        sources = {str(path): path.read_bytes() for path in Path(folder).rglob("*.py")}
        if not any(b"checkpoint" in source for source in sources.values()):
            return
        for file, source in sources.items():
            try:
                nodes = list(ast.walk(ast.parse(source)))
            except SyntaxError, RecursionError:
                # If the app imports it, Python will say what is wrong.
                continue
            loops = [node for node in nodes if isinstance(node, _REPEATING)]
            self._looping[file] = {line for loop in loops for line in _lines_of(loop)}
            for node in nodes:
                if isinstance(node, _FUNCTIONS) and _needs_marks(node):
                    first = min(each.lineno for each in [node, *node.decorator_list])
                    self._outlines[file, node.name, first] = _Outline(node)

    def start(self, on_mark, on_skip_end):
        """Each event is switched off where it has nothing more to tell, so loops run at full speed."""
        if not self._outlines:
            return
        self._on_mark = on_mark
        self._on_skip_end = on_skip_end
        sys.monitoring.use_tool_id(_TOOL, "tabgrid")
        sys.monitoring.register_callback(_TOOL, _EVENTS.PY_START, self._at_function)
        sys.monitoring.register_callback(_TOOL, _EVENTS.LINE, self._at_line)
        sys.monitoring.register_callback(_TOOL, _EVENTS.INSTRUCTION, self._at_instruction)
        sys.monitoring.set_events(_TOOL, _EVENTS.PY_START)

    def _outline_of(self, code):
        return self._outlines.get((code.co_filename, code.co_name, code.co_firstlineno))

    def _at_function(self, code, offset):
        outline = self._outline_of(code)
        # What a generator function does between two yields is part of its consumer's loop.
        if outline and code not in self._turns and not code.co_flags & inspect.CO_GENERATOR:
            steps = [each for each in dis.get_instructions(code) if each.opname == "FOR_ITER"]
            self._turns[code] = {each.offset: outline.heads.get(each.positions) for each in steps}
            events = _EVENTS.LINE | (_EVENTS.INSTRUCTION if outline.heads else 0)
            sys.monitoring.set_local_events(_TOOL, code, events)
        return sys.monitoring.DISABLE

    def _at_line(self, code, line):
        if self._skip_end == (code, line):
            self._skip_end = None
            self._on_skip_end()
        start = self._outline_of(code).starts.get(line)
        return self._mark(sys._getframe(1), start) if start else sys.monitoring.DISABLE

    def _at_instruction(self, code, offset):
        line = self._turns[code].get(offset)
        if not line:
            return sys.monitoring.DISABLE
        return self._mark(
            sys._getframe(1), f"{line} turns", self._outline_of(code).after_skips[line]
        )

    def _mark(self, frame, statement, after_skip=None):
        callers = self._callers_of(frame)
        place = f"{callers} {frame.f_code.co_filename}:{statement}"
        if callers is None or place in self._seen:
            return sys.monitoring.DISABLE
        self._seen.add(place)
        self._skip_end = (frame.f_code, after_skip)
        self._on_mark(place, after_skip is not None)
        # The next statement may call a function for a second time.
        sys.monitoring.restart_events()
        return None

    def _callers_of(self, frame):
        """The lines of the app that led here. None inside a loop, a library's loop or a recursion."""
        lines = []
        codes = {frame.f_code}
        through_library = False
        while frame := frame.f_back:
            looping = self._looping.get(frame.f_code.co_filename)
            if looping is None:
                through_library = True
            elif through_library or frame.f_lineno in looping or frame.f_code in codes:
                return None
            else:
                codes.add(frame.f_code)
                lines.append(frame.f_lineno)
        return lines
