"""A bag on the server, and its results."""

import dataclasses
import hashlib
import io
import json
import os
import time
import urllib.parse
import zipfile
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from . import _frames, _outcomes, _progress
from ._connection import Connection, log
from ._errors import TabgridError, TaskFailed
from ._json import loads
from ._remote.calls import RESULT_FILE
from ._requests import StrPath, inputs_of, program_at, program_of

if TYPE_CHECKING:
    import pandas

_MOST_RANGES = 200
POLL_SECONDS = 0.5


@dataclasses.dataclass(frozen=True)
class ResultFile:
    name: str
    size: int
    hash: str
    _bag: "Bag" = dataclasses.field(repr=False)

    def read(self) -> bytes:
        content = self._bag._connection.request("GET", f"bags/{self._bag.id}/files/{self.hash}")
        if hashlib.sha256(content).hexdigest() != self.hash:
            raise TabgridError(f"{self.name} arrived damaged. Try again.")
        return content

    def save(self, path: str | os.PathLike[str]) -> Path:
        """Writes it at `path`. Its own name, which a volunteer sent, is not used."""
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        Path(path).write_bytes(self.read())
        return Path(path)


@dataclasses.dataclass(frozen=True)
class Row:
    """A finished task. It has an `output`, or else an `error`."""

    index: int
    input: Any
    output: Any
    error: Exception | None
    files: dict[str, ResultFile]


def _ranges_of(indexes: Iterable[int]) -> list[str]:
    spans: list[list[int]] = []
    for index in sorted(indexes):
        if spans and spans[-1][1] == index - 1:
            spans[-1][1] = index
        else:
            spans.append([index, index])
    return [f"{first}-{last}" for first, last in spans]


class Bag:
    """It outlives this process. `Executor.bag(id)` finds it again."""

    def __init__(self, connection: Connection, id: int) -> None:
        self._connection = connection
        self.id = id

    def __repr__(self) -> str:
        return f"<tabgrid.Bag {self.id}>"

    def _ask(self, method: str, path: str = "", body: Any = None) -> Any:
        return self._connection.json(method, f"bags/{self.id}{path}", body)

    def status(self) -> dict[str, Any]:
        return dict(self._ask("GET"))

    def provenance(self) -> dict[str, Any]:
        return dict(self._ask("GET", "/provenance"))

    def cancel(self) -> None:
        self._ask("POST", "/cancel")

    def delete(self) -> None:
        self._ask("DELETE")

    def extend(self, rows: "pandas.DataFrame | Iterable[Mapping[str, Any]]") -> None:
        status = self._ask("POST", "/extend", {"inputs": inputs_of(self._connection, rows)})
        # The first sentence only lists the columns.
        for sentence in status["reading"][1:]:
            log.warning("%s", sentence)

    def retry(self, app: StrPath | None = None, reduce: StrPath | None = None) -> None:
        """Runs the failed rows again. A new `app` runs every row that has no accepted result."""
        body = {
            role: program_of(self._connection, program_at(path))
            for role, path in (("app", app), ("reduce", reduce))
            if path is not None
        }
        self._ask("POST", "/mend" if body else "/retry", body or None)

    def source(self) -> dict[str, bytes]:
        """The app's files as they were given, the main one first."""
        listed = self._ask("GET", "/source")["app"]["source"]
        return {
            each["name"]: ResultFile(each["name"], each["sizeBytes"], each["hash"], self).read()
            for each in listed
        }

    def summary(
        self, by: str | Iterable[str] = (), of: str | Iterable[str] | None = None
    ) -> list[dict[str, Any]]:
        """For each group of the results so far: its inputs, and each output's mean and 95% interval."""
        query = {
            name: json.dumps([columns] if isinstance(columns, str) else list(columns))
            for name, columns in (("by", by), ("of", of))
            if columns is not None
        }
        found = self._ask("GET", f"/summary?{urllib.parse.urlencode(query)}")
        for note in found["notes"]:
            log.warning("%s", note)
        return [
            dict(zip(found["by"], group["key"], strict=True))
            | {"rows": group["rows"]}
            | {
                f"{name}.{part}": value
                for name, statistic in zip(found["of"], group["statistics"], strict=True)
                for part, value in statistic.items()
            }
            for group in found["groups"]
        ]

    def methods(self) -> str:
        """A paragraph for a paper, on how the results were checked."""
        return str(self._ask("GET", "/methods")["text"])

    def archive(self, path: StrPath) -> Path:
        """Writes a bag that has ended as an RO-Crate."""
        content = self._connection.request("GET", f"bags/{self.id}/archive")
        if not zipfile.is_zipfile(io.BytesIO(content)):
            raise TabgridError(f"The archive of bag {self.id} was cut short. Try again.")
        Path(path).write_bytes(content)
        return Path(path)

    def comparison(
        self, timeout: float | None = None, progress: bool | None = None
    ) -> dict[str, Any]:
        """Waits for a bag from `Executor.reproduce`, and holds its outputs to the archive's."""
        self.wait(timeout, progress)
        return dict(self._ask("GET", "/comparison"))

    def _row(self, line: bytes) -> Row:
        task = loads(line)
        given, output, error = task["input"], task.get("output"), None
        files = {
            each["name"]: ResultFile(each["name"], each["sizeBytes"], each["hash"], self)
            for each in task.get("files") or ()
        }
        is_call = (
            isinstance(given, dict)
            and "function" in given
            and bool({"context", "context_file"} & set(given))
        )
        if "error" in task:
            error = _outcomes.exception_of(task["error"], is_call)
        elif is_call:
            try:
                large = files.pop(RESULT_FILE, None) if output == {"$": "file"} else None
                output = _outcomes.value_of(json.loads(large.read()) if large else output)
            except (TaskFailed, ValueError, RecursionError) as fault:
                output, error = None, TaskFailed(str(fault))
        if is_call:
            given = {name: given[name] for name in ("function", "args", "kwargs") if name in given}
        return Row(task["index"], given, output, error, files)

    def _lines(self, query: str) -> list[bytes]:
        text = self._connection.request("GET", f"bags/{self.id}/results?{query}")
        return [line for line in text.split(b"\n") if line]

    def _rows(self, query: str) -> list[Row]:
        return [self._row(line) for line in self._lines(query)]

    def _final_lines(self, indexes: Iterable[int]) -> Iterator[bytes]:
        """The rows among these that only a recall can still change."""
        ranges = _ranges_of(indexes)
        for at in range(0, len(ranges), _MOST_RANGES):
            yield from self._lines(
                f"unordered=true&rows={','.join(ranges[at : at + _MOST_RANGES])}"
            )

    def wait(self, timeout: float | None = None, progress: bool | None = None) -> dict[str, Any]:
        """Returns the bag's status once it is done or cancelled."""
        started, status = time.monotonic(), self.status()
        notices = _progress.Notices(self._connection.target().url)
        with _progress.bar(status["tasks"]["total"], status["name"], progress) as bar:
            while True:
                bar.total = status["tasks"]["total"]
                bar.update(status["tasks"]["done"] + status["tasks"]["failed"] - bar.n)
                notices.tell(status)
                if status["state"] in ("done", "cancelled"):
                    return status
                if timeout is not None and time.monotonic() - started >= timeout:
                    raise TimeoutError(f"Bag {self.id} is still {status['state']}.")
                time.sleep(POLL_SECONDS)
                status = self.status()

    def results(self, timeout: float | None = None, progress: bool | None = None) -> list[Row]:
        """Waits for the bag's end, and gives its finished rows in order. A reduce is not among them."""
        reduce = self.wait(timeout, progress).get("workflow", {}).get("reduceIndex")
        return [row for row in self._rows("format=jsonl") if row.index != reduce]

    def reduced(self, timeout: float | None = None, progress: bool | None = None) -> Any:
        """Waits for the bag's end, and gives the output of its reduce."""
        self.wait(timeout, progress)
        rows = self._rows("reduced=true")
        if not rows or rows[0].error:
            raise (rows and rows[0].error) or TaskFailed(
                f"Bag {self.id} ended before its reduce ran."
            )
        return rows[0].output

    def frame(
        self, timeout: float | None = None, progress: bool | None = None
    ) -> "pandas.DataFrame":
        """The results as a table: inputs, outputs and, if a task failed, `error`."""
        import pandas

        rows = self.results(timeout, progress)
        cells = [row.input if isinstance(row.input, dict) else {"input": row.input} for row in rows]
        inputs = pandas.DataFrame(cells, index=[row.index for row in rows])
        return _frames.joined(inputs, [row.output for row in rows], [row.error for row in rows])
