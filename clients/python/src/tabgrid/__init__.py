"""Runs Python functions on a Tabgrid server's volunteers.

with tabgrid.Executor() as grid:
    results = list(grid.map(simulate, seeds))
"""

import sys

from ._bag import Bag, ResultFile, Row
from ._errors import (
    CannotSend,
    Recalled,
    Refused,
    RemoteTraceback,
    TabgridError,
    TaskFailed,
    Unavailable,
)
from ._executor import Executor
from ._future import Future
from ._task import Task

__all__ = [
    "Bag",
    "CannotSend",
    "Executor",
    "Future",
    "Recalled",
    "Refused",
    "RemoteTraceback",
    "ResultFile",
    "Row",
    "TabgridError",
    "Task",
    "TaskFailed",
    "Unavailable",
    "register_joblib",
]


def register_joblib() -> None:
    """Makes `joblib.parallel_config(backend="tabgrid")` work. Importing joblib first does too."""
    from ._joblib import register

    register()


if "joblib" in sys.modules:
    register_joblib()
