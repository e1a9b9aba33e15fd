"""A progress bar, and the server's word on why a bag waits."""

import sys
from typing import Any

from tqdm.auto import tqdm

from ._connection import log


def bar(total: int | None, name: str, shown: bool | None) -> Any:
    """By default it shows in a terminal or a notebook, once the work has taken a second."""
    is_watched = "ipykernel" in sys.modules or bool(sys.stderr and sys.stderr.isatty())
    if shown is None:
        return tqdm(total=total, desc=name, unit="task", disable=not is_watched, delay=1)
    return tqdm(total=total, desc=name, unit="task", disable=not shown)


class Notices:
    def __init__(self, url: str) -> None:
        self._url = url
        self._told: set[str] = set()

    def tell(self, status: dict[str, Any]) -> None:
        """Each kind of notice is told once."""
        for notice in status["notices"]:
            if notice["kind"] not in self._told:
                self._told.add(notice["kind"])
                log.warning(
                    "%s See %s/dashboard/bags/%s", notice["message"], self._url, status["id"]
                )
