import collections
import concurrent.futures
import functools
import itertools
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING, Any, Literal, ParamSpec, TypeVar

from . import _frames, _progress, _requests
from ._bag import Bag
from ._calls import Call, Packer, name_of
from ._connection import Connection, log
from ._courier import Courier
from ._future import Future
from ._remote.calls import over_chunk
from ._requests import StrPath

if TYPE_CHECKING:
    import pandas

P = ParamSpec("P")
T = TypeVar("T")


class Executor(concurrent.futures.Executor):
    """Runs calls on a Tabgrid server's volunteers.

    Without `server` and `token` it finds the server as the `tabgrid` command does. `files` are
    there for every call to open. `requirements` name packages as pip does. `settings` are the flags
    of `tabgrid submit` in snake case, such as `verify="adaptive"` and `seed=1`.
    """

    def __init__(
        self,
        *,
        server: str | None = None,
        token: str | None = None,
        files: Iterable[StrPath] = (),
        requirements: Sequence[str] = (),
        progress: bool | None = None,
        **settings: Any,
    ) -> None:
        # Code that was written for a pool may pass this. The grid decides how many calls run at once.
        settings.pop("max_workers", None)
        self._files = _requests.data_files(files)
        self._settings = _requests.settings_of(settings)
        self._connection = Connection(server, token)
        self._courier = Courier(self._connection, self._settings, self._files, list(requirements))
        self._packer = Packer()
        self._progress = progress
        self._lock = threading.RLock()
        self._is_shut_down = False

    @property
    def bags(self) -> list[Bag]:
        """The bags that its calls have gone into so far."""
        return list(self._courier.bags)

    def bag(self, id: int) -> Bag:
        """Finds a bag again, whichever process made it."""
        bag = Bag(self._connection, id)
        bag.status()
        return bag

    def _post(self, calls: list[Call]) -> list[Future[Any]]:
        with self._lock:
            if self._is_shut_down:
                raise RuntimeError("cannot schedule new futures after shutdown")
            return self._courier.post(calls)

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        """Raises `CannotSend` at once if the call cannot travel."""
        return self._post([self._packer.call(self._packer.context(fn), args, kwargs)])[0]

    def map(
        self,
        fn: Callable[..., T],
        *iterables: Iterable[Any],
        timeout: float | None = None,
        chunksize: int = 1,
        buffersize: int | None = None,
    ) -> Iterator[T]:
        """As for any executor. The calls of one chunk are one task, which saves a few ms for each."""
        if chunksize < 1 or (buffersize is not None and buffersize < 1):
            raise ValueError("chunksize and buffersize must be at least 1.")
        if chunksize > 1:
            rows = zip(*iterables, strict=False)
            chunks = iter(lambda: list(itertools.islice(rows, chunksize)), [])
            each = functools.partial(over_chunk, fn)
            done = self.map(each, chunks, timeout=timeout, buffersize=buffersize)
            return (result for chunk in done for result in chunk)
        end = None if timeout is None else time.monotonic() + timeout
        context = self._packer.context(fn)
        calls = (self._packer.call(context, args, {}) for args in zip(*iterables, strict=False))
        futures = collections.deque(self._post(list(itertools.islice(calls, buffersize))))
        bar = _progress.bar(None if buffersize else len(futures), name_of(fn), self._progress)

        def results() -> Iterator[T]:
            given = []
            try:
                while futures:
                    if buffersize and not self._is_shut_down:
                        futures.extend(
                            self._counted(self._post(list(itertools.islice(calls, 1))), bar)
                        )
                    result = futures[0].result(None if end is None else end - time.monotonic())
                    given.append(futures.popleft()._place)
                    yield result
                self._courier.receipts.confirm(given, end)
            finally:
                self._courier.cancel(list(futures))
                bar.close()

        self._counted(futures, bar)
        return results()

    @staticmethod
    def _counted(futures: Iterable[Future[Any]], bar: Any) -> Iterable[Future[Any]]:
        for future in () if bar.disable else futures:
            future.add_done_callback(lambda done: done.cancelled() or bar.update())
        return futures

    def map_frame(
        self,
        fn: Callable[..., Any],
        frame: "pandas.DataFrame",
        *,
        errors: Literal["raise", "keep"] = "raise",
    ) -> "pandas.DataFrame":
        """Calls `fn` for each row, and returns the frame with the results as more columns.

        `fn` gets the columns that its parameters name, or else the row as a dict. With
        `errors="keep"`, a failed row has its reason in the column `error`.
        """
        arguments = _frames.arguments_for(fn, [str(name) for name in frame.columns])
        context = self._packer.context(fn)
        futures = self._post(
            [self._packer.call(context, *arguments(row)) for row in _frames.records_of(frame)]
        )
        try:
            with _progress.bar(len(futures), name_of(fn), self._progress) as bar:
                for future in concurrent.futures.as_completed(futures):
                    bar.update()
                    if errors != "keep":
                        future.result()
        finally:
            self._courier.cancel(futures)
        self._courier.receipts.confirm(each._place for each in futures)
        faults = [each.exception() for each in futures]
        outputs = [
            None if fault else each.result() for each, fault in zip(futures, faults, strict=True)
        ]
        return _frames.joined(frame, outputs, faults)

    def submit_app(
        self,
        app: StrPath,
        rows: "pandas.DataFrame | Iterable[Mapping[str, Any]]",
        *,
        reduce: StrPath | None = None,
        modules: Iterable[StrPath] = (),
        **settings: Any,
    ) -> Bag:
        """Makes a bag of an app in any language, as `tabgrid submit` does. It runs on after a shutdown."""
        connection = self._connection
        body = self._settings | _requests.settings_of(settings)
        body |= _requests.program_of(connection, _requests.program_at(app, modules))
        body |= {"files": _requests.uploaded(connection, self._files)}
        body |= {"inputs": _requests.inputs_of(connection, rows)}
        if reduce is not None:
            body["reduce"] = _requests.program_of(connection, _requests.program_at(reduce))
        status = connection.json("POST", "bags", body)
        for sentence in status["reading"]:
            log.info("%s", sentence)
        return Bag(connection, status["id"])

    def reproduce(self, archive: StrPath) -> Bag:
        """Makes a bag that runs an archive again."""
        path = Path(archive)
        body = {"archive": self._connection.upload(path.name, path.read_bytes())}
        project = {"project": self._settings["project"]} if "project" in self._settings else {}
        status = self._connection.json("POST", "reproductions", body | project)
        return Bag(self._connection, status["id"])

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """With `wait`, raises `Recalled` if a result that a future gave has since been overturned."""
        self._close(wait, cancel_futures)
        if wait:
            self._courier.receipts.confirm()

    def _close(self, wait: bool, cancel_futures: bool = False) -> None:
        with self._lock:
            self._is_shut_down = True
        try:
            if cancel_futures:
                self._courier.cancel(self._courier.unfinished())
            if wait:
                concurrent.futures.wait(self._courier.unfinished())
                self._courier.join()
        except KeyboardInterrupt:
            self._courier.abandon()
            raise

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        trace: TracebackType | None,
    ) -> None:
        if error is None:
            return self.shutdown()
        if isinstance(error, KeyboardInterrupt):
            self._courier.abandon()
        self._close(wait=not isinstance(error, KeyboardInterrupt))
