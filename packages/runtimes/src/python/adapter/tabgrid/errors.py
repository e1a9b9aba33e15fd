"""What a scientist reads when a task fails."""

import os
import sys
import traceback

OWN_FOLDER = os.path.dirname(__file__) + "/"
TRACEBACK_CHARACTERS = 15_000


class Refusal(Exception):
    """Says all there is to say in its message."""


def describe(error, folder):
    summary = traceback.TracebackException.from_exception(error)
    pending = [summary]
    while pending:
        each = pending.pop()
        each.stack[:] = [frame for frame in each.stack if not _is_plumbing(frame.filename)]
        pending += filter(None, [each.__cause__, each.__context__, *(each.exceptions or [])])
        # Pyodide's note recommends micropip, which needs a network.
        if isinstance(each.__notes__, list):
            each.__notes__ = [note for note in each.__notes__ if "micropip" not in str(note)]

    lines = list(summary.format())
    # A syntax error's first lines are indented, and show its place.
    message = "".join(line for line in summary.format_exception_only() if line[:1] != " ").strip()
    if isinstance(error, Refusal):
        plain = str(error)
        lines = [line.replace(message, plain) for line in lines]
        message = plain
    elif advice := _advice(error):
        message += f"\n{advice}"
        lines.append(advice)
    text = "".join(lines).replace(f'File "{folder}/', 'File "').strip()
    return {"message": message, "traceback": text[-TRACEBACK_CHARACTERS:]}


def _is_plumbing(path):
    """Our own files, the standard library's and packages' are not the scientist's to mend."""
    return path.startswith((OWN_FOLDER, "<frozen ", "/lib/"))


def _advice(error):
    # Packages often wrap the failed import of a dependency in an error of their own.
    for cause in (error, error.__cause__):
        if not isinstance(cause, ModuleNotFoundError) or not cause.name or "." in cause.name:
            continue
        if cause.name.lstrip("_") in sys.stdlib_module_names:
            return "That part of the standard library does not exist in a browser."
        return (
            "The server fetches the packages that an app's import statements name. "
            f"Add `import {cause.name}` to the app, name the package in its PEP 723 header, "
            f"or give {cause.name}.py with --file."
        )
    return None
