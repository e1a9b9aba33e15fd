"""Holds the results that futures gave to what the server has now. A recall can change them."""

import hashlib
import time
from collections.abc import Iterable, Mapping
from typing import Any

from ._bag import POLL_SECONDS, Bag
from ._connection import log
from ._errors import Recalled, Refused, Unavailable
from ._json import loads
from ._progress import Notices

Place = tuple[Bag | None, int | None]

_MOST_NAMED = 10


def _digest(line: bytes) -> bytes:
    return hashlib.blake2b(line, digest_size=8).digest()


class Receipts:
    def __init__(self, notices: Notices) -> None:
        self._notices = notices
        self._digests: dict[Place, bytes] = {}

    def note(self, bag: Bag, index: int, line: bytes) -> None:
        self._digests[bag, index] = _digest(line)

    def confirm(self, places: Iterable[Place] | None = None, end: float | None = None) -> None:
        """Waits for those rows that run again, and raises `Recalled`, once, for any that differ."""
        given: dict[Bag, dict[int, bytes]] = {}
        for bag, index in self._digests.copy() if places is None else places:
            if bag and index is not None and (digest := self._digests.get((bag, index))):
                given.setdefault(bag, {})[index] = digest
        stale = [
            (bag, index) for bag, rows in given.items() for index in self._stale(bag, rows, end)
        ]
        if not stale:
            return
        for place in stale:
            self._digests.pop(place, None)
        named = ", ".join(f"row {index} of bag {bag.id}" for bag, index in stale[:_MOST_NAMED])
        more = f" and {len(stale) - _MOST_NAMED} more" if len(stale) > _MOST_NAMED else ""
        raise Recalled(
            f"Results that you received were recalled, and no longer stand: {named}{more}."
            " Make those calls again, or read the bag's results()."
        )

    def _status(self, bag: Bag) -> dict[str, Any] | None:
        """A program that has all its results does not need its bag, or the server, to be there."""
        try:
            return dict(bag._connection.json("GET", f"bags/{bag.id}", patience=0))
        except (Refused, Unavailable) as error:
            if not isinstance(error, Refused) or error.status != 404:
                log.warning("Bag %s could not be checked for recalled results. %s", bag.id, error)
            return None

    def _stale(self, bag: Bag, digests: Mapping[int, bytes], end: float | None) -> list[int]:
        status = self._status(bag)
        if not status or not status["recalled"]:
            return []
        unseen, differing = set(digests), set()
        while True:
            for line in bag._final_lines(unseen):
                index = loads(line)["index"]
                unseen.remove(index)
                if _digest(line) != digests[index]:
                    differing.add(index)
            status = bag.status()
            if not unseen or status["state"] == "cancelled":
                # Under a tolerance, a row that ran again may have other bytes and the same answer.
                has_changed = status["changed"] or status["tasks"]["failed"]
                return sorted(unseen | differing if has_changed else unseen)
            self._notices.tell(status)
            if end is not None and time.monotonic() >= end:
                raise TimeoutError(f"Recalled rows of bag {bag.id} are still running again.")
            time.sleep(POLL_SECONDS)
