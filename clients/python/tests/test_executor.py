"""What Python's documentation states for executors and futures."""

import concurrent.futures as futures
import os
import random
import subprocess
import sys
import time

import pytest
import tabgrid


def work(value=None, seconds=0, fault=None):
    time.sleep(seconds)
    if fault == "key":
        return {}[value]
    if fault:
        raise ValueError(f"bad {value}")
    return random.random() if value is None else value


@pytest.fixture
def paused(grid):
    """Holds back the calls of `work`, so that no host has them until the test says so."""
    first = grid.submit(work, 0)
    first.result(100)
    first.bag._ask("POST", "/resume")

    def hold(count):
        blocker = grid.submit(work, 0, 0.5)
        blocker._is_sent.wait(30)
        blocker.bag._ask("POST", "/pause")
        return [grid.submit(work, n) for n in range(count)]

    yield hold, lambda: first.bag._ask("POST", "/resume")
    first.bag._ask("POST", "/resume")


def test_it_is_an_executor_and_gives_futures(grid):
    future = grid.submit(work, value=3)
    assert isinstance(grid, futures.Executor)
    assert isinstance(future, futures.Future)
    assert (future.result(100), future.exception(), future.done()) == (3, None, True)
    assert (future.running(), future.cancel(), future.cancelled()) == (False, False, False)


def test_map_keeps_order_and_stops_at_the_shortest_iterable(grid):
    assert list(grid.map(work, [3, 2, 1, 0], [0.2, 0, 0], chunksize=2)) == [3, 2, 1]
    assert list(grid.map(work, [])) == []


def test_map_collects_at_once_unless_it_has_a_buffer(grid):
    numbers = iter(range(6))
    results = grid.map(work, numbers)
    assert next(numbers, "used up") == "used up"
    assert list(results) == list(range(6))
    numbers = iter(range(6))
    results = grid.map(work, numbers, buffersize=2)
    assert next(numbers) == 2
    assert list(results) == [0, 1, 3, 4, 5]


def test_an_exception_is_raised_where_its_value_is_due_with_the_remote_traceback(grid):
    results = grid.map(work, [1, 2], [0, 0], [None, "value"])
    assert next(results) == 1
    with pytest.raises(ValueError, match=r"^bad 2$") as raised:
        next(results)
    remote = str(raised.value.__cause__)
    line = work.__code__.co_firstlineno + 5
    assert f'File "test_executor.py", line {line}, in work\n    raise ValueError(' in remote
    assert "_grid" not in remote
    assert repr(grid.submit(work, "k", fault="key").exception(100)) == "KeyError('k')"


def test_timeouts_wait_as_completed_and_callbacks(grid, paused):
    hold, release = paused
    held = hold(3)
    called = []
    held[0].add_done_callback(called.append)
    for waiting in (
        lambda: held[0].result(0.1),
        lambda: held[0].exception(0.1),
        lambda: next(futures.as_completed(held, 0.1)),
        lambda: next(grid.map(work, [1], timeout=0.1)),
    ):
        with pytest.raises(futures.TimeoutError):
            waiting()
    assert futures.wait(held, 0.1).not_done == set(held)
    release()
    assert futures.wait(held, 100, futures.FIRST_COMPLETED).done
    assert {each.result() for each in futures.as_completed(held, 100)} == {0, 1, 2}
    held[1].add_done_callback(called.append)
    grid.submit(work, 0).result(100)
    assert set(called) == set(held[:2])


def test_a_cancelled_call_never_runs(grid, paused):
    hold, release = paused
    kept, dropped = hold(2)
    dropped._is_sent.wait(30)
    assert not dropped.running()
    assert dropped.cancel() and dropped.cancelled() and dropped.done()
    assert futures.wait([dropped], 0).done == {dropped}
    with pytest.raises(futures.CancelledError):
        dropped.result()
    release()
    assert kept.result(100) == 0
    assert dropped.bag._ask("GET", f"/tasks/{dropped.index}")["attempts"] == []


def test_a_running_call_cannot_be_cancelled(grid):
    future = grid.submit(work, 1, 1.5)
    while not future.running():
        assert not future.done()
        time.sleep(0.05)
    assert not future.cancel()
    assert future.result(100) == 1


def test_shutdown_waits_cancels_and_then_refuses():
    with tabgrid.Executor() as executor:
        last = executor.submit(work, 1)
    assert last.done() and last.result() == 1
    for late in (lambda: executor.submit(work), lambda: executor.map(work, [1])):
        with pytest.raises(RuntimeError):
            late()
    # No host lends that much, so nothing starts.
    executor = tabgrid.Executor(memory_mib=1_000_000)
    waiting = [executor.submit(work, n) for n in range(50)]
    waiting[0]._is_sent.wait(60)
    executor.shutdown(cancel_futures=True)
    assert all(each.cancelled() for each in waiting)


def test_the_program_does_not_exit_before_its_calls_end(tmp_path):
    (tmp_path / "late.py").write_text(
        "import tabgrid\n"
        "grid = tabgrid.Executor()\n"
        "grid.submit(lambda: 6 * 7).add_done_callback(lambda done: print(done.result()))\n"
        "grid.shutdown(wait=False)\n"
    )
    printed = subprocess.check_output([sys.executable, tmp_path / "late.py"], timeout=100)
    assert printed.split() == [b"42"]


def test_many_calls_share_a_bag_and_no_two_share_a_stream(grid):
    calls = [grid.submit(work) for _ in range(1000)]
    assert len({each.result(100) for each in calls}) == 1000
    assert len({each.bag for each in calls}) == 1


def test_a_wrong_token_or_setting_is_named():
    with pytest.raises(tabgrid.Refused, match="TABGRID_TOKEN"):
        tabgrid.Executor(token="wrong")
    with tabgrid.Executor(verfy="none") as executor, pytest.raises(tabgrid.Refused, match="verfy"):
        executor.submit(os.getcwd).result(100)
