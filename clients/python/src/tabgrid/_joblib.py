"""The grid as a backend of joblib."""

from collections.abc import Callable
from typing import Any

from joblib import ParallelBackendBase, register_parallel_backend

from ._executor import Executor
from ._future import Future
from ._receipts import Place
from ._remote import calls

# joblib keeps twice this many calls on their way.
_JOBS = 500


class Backend(ParallelBackendBase):  # type: ignore[misc]
    default_n_jobs = -1
    supports_retrieve_callback = True

    def __init__(
        self,
        executor: Executor | None = None,
        nesting_level: int | None = None,
        inner_max_num_threads: int | None = None,
        **options: Any,
    ) -> None:
        """`options` are those of `Executor`. Every `Parallel` under this backend shares its bags."""
        super().__init__(nesting_level=nesting_level, inner_max_num_threads=inner_max_num_threads)
        self._executor = executor or Executor(**options)
        self._futures: set[Future[Any]] = set()
        self._given: list[Place] = []

    def effective_n_jobs(self, n_jobs: int | None) -> int:
        return n_jobs if n_jobs and n_jobs > 0 else _JOBS

    def submit(self, func: Any, callback: Callable[[Any], None] | None = None) -> Future[Any]:
        # joblib's own wrapper stays here, so hosts need no joblib.
        (function, args, kwargs), *others = func.items
        future = (
            self._executor.submit(calls.in_turn, *func.items)
            if others
            else self._executor.submit(function, *args, **kwargs)
        )
        future.is_batch = bool(others)  # type: ignore[attr-defined]
        self._futures.add(future)
        future.add_done_callback(self._futures.discard)
        if callback:
            future.add_done_callback(callback)
        return future

    # Its name before joblib 1.5.
    apply_async = submit

    def retrieve_result_callback(self, out: Any) -> list[Any]:
        self._given.append(out._place)
        return list(out.result()) if out.is_batch else [out.result()]

    def stop_call(self) -> None:
        given, self._given = self._given, []
        self._executor._courier.receipts.confirm(given)

    def abort_everything(self, ensure_ready: bool = True) -> None:
        self._executor._courier.cancel(list(self._futures.copy()))
        self._given.clear()


def register() -> None:
    register_parallel_backend("tabgrid", Backend)
