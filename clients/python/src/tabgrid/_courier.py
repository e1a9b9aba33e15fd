"""The thread that sends an executor's calls to the server, and brings back their results."""

import collections
import contextlib
import hashlib
import itertools
import threading
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from ._bag import Bag
from ._calls import FILE_COLUMNS, Call, app_for
from ._connection import Connection, log
from ._errors import Refused, TaskFailed, Unavailable
from ._future import Future
from ._progress import Notices
from ._receipts import Receipts
from ._remote.calls import NO_FILE
from ._requests import program_of, uploaded
from ._shipping import Needs

_BATCH_ROWS = 5_000
# The pause between two polls is this share of the time since the last send, within these bounds.
_POLL_SHARE, _LEAST_POLL_SECONDS, _MOST_POLL_SECONDS = 0.1, 0.01, 0.5
# More calls than this are not near their end, so their polls are not hurried.
_FEW_CALLS = 100
_STATUS_SECONDS = 2.0
_CANCEL_SECONDS = 30.0
_GONE = (404, 409)


class _Lane:
    """A bag that takes every call whose needs its app has."""

    def __init__(self, needs: Needs, has_files: bool) -> None:
        self.needs, self.has_files = needs, has_files
        self.bag: Bag | None = None
        self.is_open = True
        self.total = 0
        self.awaited: dict[int, Future[Any]] = {}
        self.checked_at = 0.0


class Courier:
    def __init__(
        self,
        connection: Connection,
        settings: dict[str, Any],
        files: Mapping[str, bytes],
        requirements: Sequence[str],
    ) -> None:
        self._connection = connection
        self._settings, self._files, self._requirements = settings, files, requirements
        self._changed = threading.Condition()
        self._outbox: dict[Future[Any], Call] = {}
        self._unfinished: set[Future[Any]] = set()
        self._lanes: list[_Lane] = []
        self._thread: threading.Thread | None = None
        self._notices = Notices(connection.target().url)
        self._heard_at = 0.0
        self.bags: list[Bag] = []
        self.receipts = Receipts(self._notices)

    def post(self, calls: Iterable[Call]) -> list[Future[Any]]:
        posted: dict[Future[Any], Call] = {Future(self): call for call in calls}
        with self._changed:
            self._outbox.update(posted)
            self._unfinished.update(posted)
            for future in posted:
                future.add_done_callback(self._unfinished.discard)
            # It is no daemon, so the program does not exit while a call is unfinished.
            if self._thread is None:
                self._thread = threading.Thread(target=self._work, name="tabgrid", daemon=False)
                self._thread.start()
            self._changed.notify()
        return list(posted)

    def unfinished(self) -> list[Future[Any]]:
        return list(self._unfinished.copy())

    def join(self) -> None:
        thread = self._thread
        if thread and thread is not threading.current_thread():
            thread.join()

    def has_started(self, future: Future[Any]) -> bool:
        if future.bag is None:
            return False
        with contextlib.suppress(Refused, Unavailable):
            story = self._connection.json(
                "GET", f"bags/{future.bag.id}/tasks/{future.index}", patience=0
            )
            return bool(story["attempts"])
        return False

    def cancel(self, futures: Sequence[Future[Any]]) -> None:
        """Cancels those that no host has been given."""
        with self._changed:
            unsent = [each for each in futures if self._outbox.pop(each, None)]
        for future in unsent:
            future._end(cancelled=True)
        by_bag: dict[Bag, dict[int | None, Future[Any]]] = collections.defaultdict(dict)
        give_up_at = time.monotonic() + _CANCEL_SECONDS * (
            threading.current_thread() is not self._thread
        )
        for future in futures:
            future._is_sent.wait(max(0, give_up_at - time.monotonic()))
            if future.bag and not future.done():
                future._is_withdrawing = True
                by_bag[future.bag][future.index] = future
        for bag, sent in by_bag.items():
            indexes = list(sent)
            for at in range(0, len(indexes), _BATCH_ROWS):
                body = {"indexes": indexes[at : at + _BATCH_ROWS]}
                with contextlib.suppress(Refused, Unavailable):
                    reply = self._connection.json(
                        "POST", f"bags/{bag.id}/withdraw", body, patience=0
                    )
                    for index in reply["indexes"]:
                        sent[index]._end(cancelled=True)
                    for index in body["indexes"]:
                        sent[index]._start()

    def abandon(self) -> None:
        """Ends every call, and cancels the bags that still have work."""
        with self._changed:
            self._outbox.clear()
        futures = self.unfinished()
        for future in futures:
            future._end(cancelled=True)
        for bag in {each.bag for each in futures if each.bag}:
            with contextlib.suppress(Refused, Unavailable):
                self._connection.request("POST", f"bags/{bag.id}/cancel", patience=0)

    def _pause(self, sent_at: float) -> float:
        now, most = time.monotonic(), _MOST_POLL_SECONDS
        if len(self._unfinished) > _FEW_CALLS:
            return most
        # The last few of a batch tend to end together.
        if now - self._heard_at < most:
            most /= 5
        return min(most, max(_LEAST_POLL_SECONDS, _POLL_SHARE * (now - sent_at)))

    def _work(self) -> None:
        sent_at = time.monotonic()
        while True:
            with self._changed:
                if not self._outbox:
                    if self._unfinished:
                        self._changed.wait(self._pause(sent_at))
                    if not self._unfinished:
                        self._thread = None
                        return
                batch = dict(itertools.islice(self._outbox.items(), _BATCH_ROWS))
                for future in batch:
                    del self._outbox[future]
            for lane, calls in self._by_lane(batch).items():
                with self._failing(lane, list(calls)):
                    self._send(lane, calls)
                sent_at = time.monotonic()
            for lane in [] if batch and self._outbox else list(self._lanes):
                with self._failing(lane, []):
                    self._collect(lane)

    @contextlib.contextmanager
    def _failing(self, lane: _Lane, sending: list[Future[Any]]) -> Iterator[None]:
        """What goes wrong goes to the futures. The next call gets a new bag."""
        try:
            yield
        except Exception as error:
            for future in sending or lane.awaited.values():
                future._end(error=error)
            lane.is_open = False

    def _by_lane(self, batch: dict[Future[Any], Call]) -> dict[_Lane, dict[Future[Any], Call]]:
        groups: dict[_Lane, dict[Future[Any], Call]] = collections.defaultdict(dict)
        for future, call in batch.items():
            fitting = (
                each
                for each in self._lanes
                if each.is_open and call.needs <= each.needs and (each.has_files or not call.files)
            )
            lane = next(fitting, None)
            if lane is None:
                lane = _Lane(call.needs, bool(call.files))
                self._lanes.append(lane)
            groups[lane][future] = call
        return groups

    def _send(self, lane: _Lane, calls: dict[Future[Any], Call]) -> None:
        blank = dict.fromkeys(FILE_COLUMNS, NO_FILE) if lane.has_files else {}
        rows = [
            call.row | {name: call.row.get(name, each) for name, each in blank.items()}
            for call in calls.values()
        ]
        files = {name: data for call in calls.values() for name, data in call.files.items()}
        body = {"inputs": {"rows": rows}, "columnFiles": uploaded(self._connection, files)}
        try:
            status = lane.bag and lane.bag._ask("POST", "/extend", body)
        except Refused as refusal:
            # Somebody has cancelled or deleted the bag.
            if refusal.status not in _GONE:
                raise
            lane.is_open, status = False, None
            lane = _Lane(lane.needs, lane.has_files)
            self._lanes.append(lane)
        if not status:
            lane.bag = self._open(lane, rows[0]["function"], body)
            self.bags.append(lane.bag)
        elif status["tasks"]["total"] != lane.total + len(rows):
            raise TaskFailed(f"Somebody else has added rows to bag {status['id']}.")
        for index, future in enumerate(calls, lane.total):
            future.bag, future.index = lane.bag, index
            lane.awaited[index] = future
            future._is_sent.set()
        lane.total += len(rows)
        lane.checked_at = time.monotonic()

    def _open(self, lane: _Lane, name: str, rows: dict[str, Any]) -> Bag:
        body = {"name": name, **self._settings, **rows}
        body["files"] = uploaded(
            self._connection, {**self._files, **({NO_FILE: b""} if lane.has_files else {})}
        )
        body["fileColumns"] = FILE_COLUMNS if lane.has_files else []
        if "seed" in body and self.bags:
            # Rows of the same number in two bags would draw the same stream.
            digest = hashlib.sha256(f"{body['seed']} {len(self.bags)}".encode()).digest()
            body["seed"] = int.from_bytes(digest[:4], "big") >> 1
        pinned, loose = (app_for(lane.needs, self._requirements, each) for each in (True, False))
        try:
            status = self._connection.json(
                "POST", "bags", body | program_of(self._connection, pinned)
            )
        except Refused as refusal:
            if pinned == loose or refusal.status != 400:
                raise
            status = self._connection.json(
                "POST", "bags", body | program_of(self._connection, loose)
            )
            log.warning("Hosts get other versions of packages than this machine has. %s", refusal)
        return Bag(self._connection, status["id"])

    def _collect(self, lane: _Lane) -> None:
        lane.awaited = {index: each for index, each in lane.awaited.items() if not each.done()}
        if not lane.awaited or lane.bag is None:
            return
        is_cancelled = False
        if time.monotonic() - lane.checked_at > _STATUS_SECONDS:
            status = lane.bag.status()
            self._notices.tell(status)
            lane.checked_at, is_cancelled = time.monotonic(), status["state"] == "cancelled"
        for line in lane.bag._final_lines(lane.awaited):
            row = lane.bag._row(line)
            if row.error is None:
                self.receipts.note(lane.bag, row.index, line)
            future = lane.awaited.pop(row.index)
            self._heard_at = time.monotonic()
            future.files = row.files
            was_withdrawn = (
                future._is_withdrawing
                and isinstance(row.error, TaskFailed)
                and not row.error.__cause__
            )
            future._end(row.output, None if was_withdrawn else row.error, cancelled=was_withdrawn)
        if is_cancelled:
            lane.is_open = False
            for future in lane.awaited.values():
                future._end(cancelled=True)
