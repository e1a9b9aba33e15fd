"""The type of an app's second argument, so that an app which imports it also loads here."""

from typing import Any, Protocol


class Task(Protocol):
    index: int
    restored: Any
    shared: Any
    files: list[str]
    parents: dict[str, Any]
    parent_rows: list[dict[str, Any]]

    def checkpoint(self, state: Any, progress: float | None = None) -> Any: ...
    def random(self) -> float: ...
    def file(self, name: str) -> bytes: ...
    def preview(self, picture: Any) -> None: ...
    def save_file(self, name: str, content: bytes | str) -> Any: ...
