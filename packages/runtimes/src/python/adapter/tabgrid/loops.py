"""Event loops. Pyodide's own is the browser's, and most browsers cannot wait for it in mid-call."""

import asyncio
import time
from collections.abc import Callable, Coroutine, Generator
from typing import Any

from pyodide import webloop

_BROWSER_LOOP = asyncio.get_event_loop()


class _Timers:
    """Stands for a selector. A task has no sockets, so there is only time to wait for."""

    def select(self, timeout: float | None) -> list[Any]:
        if timeout is None:
            raise RuntimeError("Every asyncio task is waiting, and nothing can wake one.")
        if timeout > 0:
            time.sleep(timeout)
        return []


class _BlockingLoop(asyncio.BaseEventLoop):
    def __init__(self) -> None:
        super().__init__()
        self._selector = _Timers()

    def _process_events(self, events: list[Any]) -> None:
        pass

    def _write_to_self(self) -> None:
        pass

    async def shutdown_default_executor(self, timeout: float | None = None) -> None:
        pass


class _Policy(asyncio.events._BaseDefaultEventLoopPolicy):
    _loop_factory = _BlockingLoop


class _OntoBrowserLoop:
    def __await__(self) -> Generator[None]:
        yield


def install(own: Callable[[Any], Any]) -> None:
    """`own` ties a callback to the task that is running."""
    schedule = webloop.scheduleCallback
    webloop.scheduleCallback = lambda callback, delay_ms: schedule(own(callback), delay_ms)
    asyncio.run = asyncio.runners.run
    asyncio.events._set_event_loop_policy(_Policy())
    asyncio.set_event_loop(_BlockingLoop())


async def awaited(value: Any) -> Any:
    """What an app returned. An `async def` runs on the browser's loop, so it can await JavaScript."""
    if not hasattr(type(value), "__await__"):
        return value
    await _OntoBrowserLoop()
    return await value


def start(work: Coroutine[Any, Any, str]) -> Any:
    """Returns the work's result, or a future if it has had to wait."""
    asyncio._set_running_loop(None)
    try:
        work.send(None)
    except StopIteration as end:
        return end.value
    asyncio._set_running_loop(_BROWSER_LOOP)
    return _BROWSER_LOOP.create_task(work)
