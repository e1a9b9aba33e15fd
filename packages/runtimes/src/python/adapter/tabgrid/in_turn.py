"""A task has one core, so pools and executors run their work in turn, as it is handed to them."""

import concurrent.futures
import contextlib
import copy
import functools
import importlib.util
import os
import random
import sys
from collections.abc import Callable, Iterable, Iterator
from types import ModuleType
from typing import Any, Self

type Function = Callable[..., Any]


class _Thread:
    def __init__(self, initializer: Function | None, initargs: Iterable[Any]) -> None:
        if initializer:
            self.call(initializer, tuple(initargs), {})

    def call(self, function: Function, args: Any, named: Any) -> Any:
        return function(*args, **named)


class _Globals:
    """A process's own global names in the app's modules. It starts with its caller's."""

    folder = ""

    def __init__(self) -> None:
        spaces = [getattr(module, "__dict__", {}) for module in list(sys.modules.values())]
        own = [each for each in spaces if str(each.get("__file__")).startswith(self.folder)]
        # `multiprocessing` lists the main module twice.
        self._spaces = list({id(each): (each, dict(each)) for each in own}.values())

    @contextlib.contextmanager
    def in_place(self) -> Iterator[None]:
        callers = [dict(space) for space, _ in self._spaces]
        for space, own in self._spaces:
            space.update(own)
        try:
            yield
        finally:
            for (space, own), caller in zip(self._spaces, callers, strict=True):
                for name, value in list(space.items()):
                    # A name that the caller defined later is shared, until the process sets it.
                    if name in own or name not in caller or caller[name] is not value:
                        own[name] = value
                    if name not in caller:
                        del space[name]
                space.update(caller)


class _Process(_Thread):
    """Works on copies, with generators and globals of its own, so its caller's stay as they were."""

    def __init__(self, initializer: Function | None, initargs: Iterable[Any]) -> None:
        self._globals = _Globals()
        self._states = [random.Random(os.urandom(16)).getstate()]
        if numpy_random := sys.modules.get("numpy.random"):
            self._states.append(numpy_random.RandomState().get_state())
        super().__init__(initializer, initargs)

    def _swap_generators(self) -> None:
        own, self._states = self._states, [random.getstate()]
        random.setstate(own[0])
        if len(own) > 1:
            self._states.append(sys.modules["numpy.random"].get_state())
            sys.modules["numpy.random"].set_state(own[1])

    def call(self, function: Function, args: Any, named: Any) -> Any:
        function, args, named = copy.deepcopy((function, args, named))
        self._swap_generators()
        try:
            with self._globals.in_place():
                return copy.deepcopy(function(*args, **named))
        finally:
            self._swap_generators()


class ThreadPoolExecutor(concurrent.futures.Executor):
    """Its worker starts with the first call, as the standard executors' workers do."""

    _worker_kind = _Thread

    def __init__(
        self,
        max_workers: int | None = None,
        thread_name_prefix: str = "",
        initializer: Function | None = None,
        initargs: Iterable[Any] = (),
    ) -> None:
        self._max_workers = max_workers or 1
        self._start: Callable[[], _Thread] | None = functools.cache(
            lambda: self._worker_kind(initializer, initargs)
        )

    def submit(self, fn: Function, /, *args: Any, **kwargs: Any) -> concurrent.futures.Future[Any]:
        if not self._start:
            raise RuntimeError("cannot schedule new futures after shutdown")
        future: concurrent.futures.Future[Any] = concurrent.futures.Future()
        try:
            future.set_result(self._start().call(fn, args, kwargs))
        except Exception as error:
            future.set_exception(error)
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        self._start = None


class ProcessPoolExecutor(ThreadPoolExecutor):
    _worker_kind = _Process

    def __init__(
        self,
        max_workers: int | None = None,
        mp_context: object = None,
        initializer: Function | None = None,
        initargs: Iterable[Any] = (),
        *,
        max_tasks_per_child: int | None = None,
    ) -> None:
        super().__init__(max_workers, "", initializer, initargs)


class _Result:
    def __init__(
        self, work: Callable[[], Any], callback: Function | None, error_callback: Function | None
    ) -> None:
        self._error = None
        try:
            self._value = work()
        except Exception as error:
            self._error = error
            if error_callback:
                error_callback(error)
        else:
            if callback:
                callback(self._value)

    def get(self, timeout: float | None = None) -> Any:
        if self._error:
            raise self._error
        return self._value

    def wait(self, timeout: float | None = None) -> None:
        pass

    def ready(self) -> bool:
        return True

    def successful(self) -> bool:
        return self._error is None


class _Results(map):
    def next(self, timeout: float | None = None) -> Any:
        return next(self)


class ThreadPool:
    _worker_kind = _Thread

    def __init__(
        self,
        processes: int | None = None,
        initializer: Function | None = None,
        initargs: Iterable[Any] = (),
        maxtasksperchild: int | None = None,
        context: object = None,
    ) -> None:
        self._processes = processes or 1
        self._worker: _Thread | None = self._worker_kind(initializer, initargs)

    def apply(self, func: Function, args: Any = (), kwds: Any = None) -> Any:
        if not self._worker:
            raise ValueError("Pool not running")
        return self._worker.call(func, tuple(args), kwds or {})

    def starmap(self, func: Function, iterable: Any, chunksize: int | None = None) -> list[Any]:
        return [self.apply(func, args) for args in iterable]

    def map(self, func: Function, iterable: Any, chunksize: int | None = None) -> list[Any]:
        return self.starmap(func, zip(iterable))

    def imap(self, func: Function, iterable: Any, chunksize: int = 1) -> Iterator[Any]:
        return _Results(_Result.get, [self.apply_async(func, (each,)) for each in iterable])

    imap_unordered = imap

    def apply_async(
        self,
        func: Function,
        args: Any = (),
        kwds: Any = None,
        callback: Any = None,
        error_callback: Any = None,
    ) -> _Result:
        return _Result(lambda: self.apply(func, args, kwds), callback, error_callback)

    def starmap_async(
        self,
        func: Function,
        iterable: Any,
        chunksize: Any = None,
        callback: Any = None,
        error_callback: Any = None,
    ) -> _Result:
        return _Result(lambda: self.starmap(func, iterable), callback, error_callback)

    def map_async(
        self,
        func: Function,
        iterable: Any,
        chunksize: Any = None,
        callback: Any = None,
        error_callback: Any = None,
    ) -> _Result:
        return _Result(lambda: self.map(func, iterable), callback, error_callback)

    def close(self) -> None:
        self._worker = None

    terminate = close

    def join(self) -> None:
        pass

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *raised: object) -> None:
        self.close()


class Pool(ThreadPool):
    _worker_kind = _Process


class _Finder:
    """Changes the standard modules as they are imported, since most apps never need them."""

    _CHANGES = {
        "multiprocessing.pool": {"Pool": Pool, "ThreadPool": ThreadPool},
        "concurrent.futures.thread": {"ThreadPoolExecutor": ThreadPoolExecutor},
        "concurrent.futures.process": {"ProcessPoolExecutor": ProcessPoolExecutor},
    }

    def find_spec(self, name: str, path: object = None, target: object = None) -> Any:
        if name not in self._CHANGES:
            return None
        sys.meta_path.remove(self)
        try:
            spec: Any = importlib.util.find_spec(name)
        finally:
            sys.meta_path.insert(0, self)
        self._loader, spec.loader = spec.loader, self
        return spec

    def create_module(self, spec: object) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        code = self._loader.get_code(module.__name__)
        # Whatever comes after the import of a module that a browser lacks is not needed.
        with contextlib.suppress(ImportError):
            exec(code, vars(module))
        vars(module).update(self._CHANGES[module.__name__])


def install(folder: str) -> None:
    _Globals.folder = folder + "/"
    sys.meta_path.insert(0, _Finder())
