import concurrent.futures
import threading
from typing import TYPE_CHECKING, Any, TypeVar

from ._bag import Bag, ResultFile
from ._receipts import Place

if TYPE_CHECKING:
    from ._courier import Courier

T = TypeVar("T")


class Future(concurrent.futures.Future[T]):
    """A call on the grid. It is running once a host has been given it."""

    def __init__(self, courier: "Courier") -> None:
        super().__init__()
        self.bag: Bag | None = None
        """The bag that the call is in, once the server has it."""
        self.index: int | None = None
        """The call's row in that bag."""
        self.files: dict[str, ResultFile] = {}
        """The files that the call left in its working folder, by name."""
        self._courier = courier
        self._is_sent = threading.Event()
        self._is_withdrawing = False
        self._ending = threading.Lock()

    @property
    def _place(self) -> Place:
        return self.bag, self.index

    def cancel(self) -> bool:
        self._courier.cancel([self])
        return self.cancelled()

    def running(self) -> bool:
        if not self.done() and not super().running() and self._courier.has_started(self):
            self._start()
        return super().running()

    def _start(self) -> None:
        with self._condition:
            if not self.done() and not super().running():
                self.set_running_or_notify_cancel()

    def _end(
        self, result: Any = None, error: BaseException | None = None, *, cancelled: bool = False
    ) -> None:
        """Only the first call counts."""
        if not self._ending.acquire(blocking=False):
            return
        self._is_sent.set()
        if cancelled and super().cancel():
            # This wakes `wait` and `as_completed`.
            self.set_running_or_notify_cancel()
        elif cancelled or error is not None:
            self.set_exception(concurrent.futures.CancelledError() if error is None else error)
        else:
            self.set_result(result)
