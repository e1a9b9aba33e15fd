"""The types of an app's second argument, for editors and type checkers."""

from os import PathLike
from typing import Any

from typing_extensions import Buffer

class Task:
    index: int
    """The input's row, from 0."""
    restored: Any
    """The last saved state, or None when the task starts from the beginning."""
    parents: dict[str, Any]
    """The parents' outputs by id, in row order. Empty for a task with no parents."""
    parent_rows: list[dict[str, Any]]
    """Each parent's "id", "input" and "output", in row order."""
    parentRows: list[dict[str, Any]]
    """The same, under the name that it has in JavaScript."""
    shared: Any
    """What the app's `setup` returned. No change to it reaches another task."""
    files: list[str]
    """The names of the data files that this task can read. They lie in the current folder."""

    def checkpoint(self, state: Any, progress: float | None = None) -> None:
        """Pickles `state` if a save is due. `progress` is 0 to 1."""

    def preview(self, picture: Any) -> None:
        """Shows the volunteer a list of numbers, rows of numbers, or rows of (r, g, b).

        It looks twice a second at most. A function that returns the picture is called only then.
        """

    def random(self) -> float:
        """A number in [0, 1). A task draws the same sequence on every host, resumed or not."""

    def file(self, name: str) -> bytes:
        """The bytes of a data file that was submitted with the bag."""

    def save_file(self, name: str | PathLike[str], content: str | Buffer) -> None:
        """Returns a file beside the output. Saving a name again replaces it."""
