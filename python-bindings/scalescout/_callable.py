"""Times a Python callable to the end of its work, and tells one version of it from another."""

from __future__ import annotations

import asyncio
import collections
import concurrent.futures
import contextlib
import cProfile
import dis
import functools
import hashlib
import inspect
import signal
import sys
import threading
import time
import types
from collections.abc import Callable, Iterator, Mapping
from typing import Any

CONSTANTS = (bool, int, float, complex, str, bytes, range, type(None))
# Seconds. A timer takes no infinity.
LONGEST_ALARM = 1e8


class OutOfTime(BaseException):
    """Like KeyboardInterrupt, it passes an `except Exception` in the function that is timed."""


class Stopwatch:
    """Adds up the seconds of one call, also if it raises. Raises OutOfTime in the call after `limit` seconds."""

    def __init__(self, limit: float, profiler: cProfile.Profile | None = None) -> None:
        self.seconds = 0.0
        self._profiler = profiler or contextlib.nullcontext()
        self._limit = min(limit, LONGEST_ALARM)

    def time(self, function: Callable[..., object], arguments: Mapping[str, Any]) -> None:
        """These kinds of result are only the promise of the work, so it is then done."""
        with _alarm(self._limit), self._running(), self._profiler:
            result = function(**arguments)
            if isinstance(result, (types.GeneratorType, map, filter)):
                collections.deque(result, maxlen=0)
            elif isinstance(result, concurrent.futures.Future):
                result.result()
        if inspect.isawaitable(result) or inspect.isasyncgen(result):
            # A notebook's own thread has an event loop running already.
            with concurrent.futures.ThreadPoolExecutor(1) as thread:
                thread.submit(asyncio.run, self._finish(result)).result()

    async def _finish(self, result: Any) -> None:
        async def drain() -> None:
            with self._running(), self._profiler:
                if inspect.isasyncgen(result):
                    async for _ in result:
                        pass
                else:
                    await result

        task = asyncio.ensure_future(drain())
        await asyncio.wait([task], timeout=self._limit - self.seconds)
        if not task.done():
            raise OutOfTime
        task.result()

    @contextlib.contextmanager
    def _running(self) -> Iterator[None]:
        start = time.perf_counter()
        try:
            yield
        finally:
            self.seconds += time.perf_counter() - start


@contextlib.contextmanager
def _alarm(seconds: float) -> Iterator[None]:
    """Only the main thread gets signals, and a handler that the user has set is left alone."""

    def interrupt(*_: object) -> None:
        raise OutOfTime

    if threading.current_thread() is not threading.main_thread() or signal.getsignal(signal.SIGALRM) != signal.SIG_DFL:
        yield
        return
    signal.signal(signal.SIGALRM, interrupt)
    try:
        try:
            signal.setitimer(signal.ITIMER_REAL, seconds)
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
    finally:
        signal.signal(signal.SIGALRM, signal.SIG_DFL)


def fingerprint(*callables: object) -> str:
    """A digest of their code, and of the functions, classes and constants that it names, within their own packages."""
    walk = _CodeWalk({_package_of(one) for one in callables})
    return hashlib.sha256(repr([walk.describe(one) for one in callables]).encode()).hexdigest()


def _package_of(thing: object) -> str:
    while isinstance(thing, functools.partial):
        thing = thing.func
    name = thing.__name__ if isinstance(thing, types.ModuleType) else getattr(thing, "__module__", "")
    return str(name).partition(".")[0]


class _CodeWalk:
    def __init__(self, packages: set[str]) -> None:
        self._packages = packages
        self._seen: set[int] = set()

    def describe(self, thing: Any) -> object:
        """Of an object that can change, as a list or an array can, only the type counts: it may be a cache."""
        if isinstance(thing, CONSTANTS):
            return thing
        if isinstance(thing, tuple):
            return [self.describe(item) for item in thing]
        if isinstance(thing, frozenset):
            return sorted(repr(self.describe(item)) for item in thing)
        if isinstance(thing, types.CodeType):
            return thing.co_code, thing.co_names, self.describe(thing.co_consts)
        if isinstance(thing, functools.partial):
            return self.describe((thing.func, thing.args, tuple(thing.keywords.items())))
        if isinstance(thing, types.MethodType):
            return self.describe((thing.__func__, thing.__self__))
        if isinstance(thing, (staticmethod, classmethod)):
            return self.describe(thing.__func__)
        if not callable(thing) and not isinstance(thing, types.ModuleType):
            return self.describe(type(thing))
        package = _package_of(thing)
        name = getattr(thing, "__qualname__", None) or getattr(thing, "__name__", "")
        known_as = package, name, getattr(sys.modules.get(package), "__version__", "")
        if id(thing) in self._seen:
            return known_as
        self._seen.add(id(thing))
        return known_as, self.describe(getattr(thing, "__wrapped__", None)), self._own_code(thing, package)

    def _own_code(self, thing: Any, package: str) -> object:
        if isinstance(thing, types.FunctionType) and self._is_users(package):
            keywords = tuple((thing.__kwdefaults__ or {}).items())
            return self.describe((thing.__code__, thing.__defaults__, keywords, *_named_by(thing)))
        if isinstance(thing, type) and self._is_users(package):
            return self.describe((*thing.__bases__, *filter(callable, vars(thing).values())))
        return None if isinstance(thing, (type, types.ModuleType)) else self.describe(type(thing))

    def _is_users(self, package: str) -> bool:
        """What is installed is known by its version, unless it is what the study times."""
        file = getattr(sys.modules.get(package), "__file__", None) or ""
        is_library = package in sys.stdlib_module_names or "site-packages" in file or "dist-packages" in file
        return package in self._packages or not is_library


def _named_by(function: types.FunctionType) -> list[object]:
    """The globals and enclosed variables that it reads and never assigns, and what it takes from modules among them."""
    instructions = list(_instructions(function.__code__))
    assigned = {one.argval for one in instructions if one.opname in ("STORE_GLOBAL", "STORE_DEREF")}
    read = dict.fromkeys(one.argval for one in instructions if one.opname == "LOAD_GLOBAL")
    values = {name: function.__globals__.get(name) for name in read}
    for name, cell in zip(function.__code__.co_freevars, function.__closure__ or (), strict=True):
        with contextlib.suppress(ValueError):
            values[name] = cell.cell_contents
    named = [value for name, value in values.items() if name not in assigned]
    attributes = dict.fromkeys(one.argval for one in instructions if one.opname in ("LOAD_ATTR", "LOAD_METHOD"))
    modules = [value for value in named if isinstance(value, types.ModuleType)]
    return named + [vars(module).get(name) for module in modules for name in attributes]


def _instructions(code: types.CodeType) -> Iterator[dis.Instruction]:
    yield from dis.get_instructions(code)
    for constant in code.co_consts:
        if isinstance(constant, types.CodeType):
            yield from _instructions(constant)
