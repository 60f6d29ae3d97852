"""Waits for the native module's jobs, in a thread or in an event loop.

A call is written once, as a generator of the jobs that it needs. `blocking` and `awaitable` make its two forms.
"""

from __future__ import annotations

import functools
import os
from collections.abc import Awaitable, Callable, Coroutine, Generator
from typing import TYPE_CHECKING, Any, NamedTuple, ParamSpec, TypeAlias, TypeVar

from ._native import Job

if TYPE_CHECKING:
    import asyncio

T = TypeVar("T")
P = ParamSpec("P")


class Wait(NamedTuple):
    start: Callable[[Callable[[str, Any], object]], Job]
    # For an event before the job's end. What it gives, which may be awaitable, goes through `answer` to the job.
    on_event: Callable[[Any], Any] = print
    answer: Callable[[Any], str] = str


Call: TypeAlias = Generator[Wait, Any, T]


def blocking(call: Callable[P, Call[T]]) -> Callable[P, T]:
    @functools.wraps(call)
    def wrapper(*args: P.args, **kwargs: P.kwargs) -> T:
        steps, result = call(*args, **kwargs), None
        while True:
            try:
                wait = steps.send(result)
            except StopIteration as end:
                return end.value  # type: ignore[no-any-return]
            result = _wait(wait)

    return wrapper


def awaitable(call: Callable[P, Call[T]]) -> Callable[P, Coroutine[Any, Any, T]]:
    @functools.wraps(call)
    async def wrapper(*args: P.args, **kwargs: P.kwargs) -> T:
        steps, result = call(*args, **kwargs), None
        while True:
            try:
                wait = steps.send(result)
            except StopIteration as end:
                return end.value  # type: ignore[no-any-return]
            result = await _await(wait)

    return wrapper


def _wait(wait: Wait) -> Any:
    import queue

    events: queue.SimpleQueue[tuple[str, Any]] = queue.SimpleQueue()
    job = wait.start(lambda *event: events.put(event))
    try:
        while (event := events.get())[0] not in ("done", "error"):
            reply = wait.on_event(event[1])
            job.answer(wait.answer(_resolve(reply) if isinstance(reply, Awaitable) else reply))
        return _result(*event)
    finally:
        job.cancel()


async def _await(wait: Wait) -> Any:
    import asyncio

    loop, events = asyncio.get_running_loop(), asyncio.Queue[tuple[str, Any]]()
    job = wait.start(lambda *event: loop.call_soon_threadsafe(events.put_nowait, event))
    try:
        while (event := await events.get())[0] not in ("done", "error"):
            # It may block, or give a coroutine at once.
            reply = await asyncio.to_thread(wait.on_event, event[1])
            job.answer(wait.answer(await reply if isinstance(reply, Awaitable) else reply))
        return _result(*event)
    finally:
        job.cancel()


def _result(event: str, value: Any) -> Any:
    if event == "error":
        raise value
    return value


def _resolve(pending: Awaitable[T]) -> T:
    import asyncio

    async def wait() -> T:
        return await pending

    future = asyncio.run_coroutine_threadsafe(wait(), _background_loop(os.getpid()))
    try:
        return future.result()
    finally:
        future.cancel()


@functools.cache
def _background_loop(process: int) -> asyncio.AbstractEventLoop:
    """It lasts, since an SDK's connections belong to the loop that opened them."""
    import asyncio
    import threading

    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name=f"reread-{process}", daemon=True).start()
    return loop
