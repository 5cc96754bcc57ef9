"""Hands a run to a worker process and waits for its record. A worker that is given up is killed."""

import atexit
import os
from base64 import b64encode
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic

from hanoi.core.phrase import Problem
from hanoi.core.slices import Slices
from hanoi.judge.sandbox import limits
from hanoi.judge.sandbox.preparing import prepare, prepared_path
from hanoi.judge.sandbox.record import Ending, Record, RunRequest, read_record, request_text, unrecorded
from hanoi.judge.sandbox.starting import IS_BUNDLE, PAUSE_SECONDS, start_worker

AT_ONCE = min(os.cpu_count() or 1, 4)
"""How many programs are run side by side. Each may take all of its memory."""
_ENDINGS = {
    b"fuel": Ending("time", "Timeout"),
    b"stack": Ending("depth", "RecursionError"),
    b"network": Ending("lacks", "", "network"),
}


class _Worker:
    def __init__(self) -> None:
        self.process = start_worker(prepared_path())

    def _exchange(self, request: bytes, replies: "SimpleQueue[bytes]") -> None:
        assert self.process.stdin and self.process.stdout
        try:
            self.process.stdin.write(request)
            self.process.stdin.flush()
            replies.put(self.process.stdout.readline())
        except (OSError, ValueError):
            replies.put(b"")

    def ask(self, request: bytes) -> Slices[bytes | None]:
        """None if the backstop was reached. Time for which the PC slept is not counted."""
        replies, waited = SimpleQueue[bytes](), 0.0
        Thread(target=self._exchange, args=(request, replies), daemon=True).start()
        while waited < limits.BACKSTOP_SECONDS:
            began = monotonic()
            with suppress(Empty):
                return replies.get(timeout=PAUSE_SECONDS)
            yield None
            waited += min(1, monotonic() - began)
        return None

    def end(self) -> None:
        self.process.kill()
        with suppress(OSError), self.process:
            pass


_idle: list[_Worker] = []
"""Starting a worker takes longer than most runs, so they are used again."""


@atexit.register
def end_idle_workers() -> None:
    while _idle:
        _idle.pop().end()


def _take_worker() -> _Worker:
    while _idle:
        if (worker := _idle.pop()).process.poll() is None:
            return worker
        worker.end()
    return _Worker()


def _record_in(reply: bytes) -> Record:
    cause, _, text = reply.rstrip(b"\n").partition(b" ")
    ending = _ENDINGS.get(cause, Ending("abrupt"))
    try:
        record = read_record(text)
    except ValueError:
        return unrecorded(ending)
    # A record that was kept on the way has the ending that the run gets if its fuel runs out.
    return record if cause in (b"finished", b"fuel") else record._replace(ending=ending)


def recorded(request: RunRequest, fuel: int | None = None, module: bytes = b"") -> Slices[Record]:
    """A program in a compiled language comes as a `module`."""
    yield from prepare()
    worker, reply = _take_worker(), None
    try:
        reply = yield from worker.ask(
            f"{fuel or limits.FUEL} {b64encode(module).decode()} {request_text(request)}\n".encode()
        )
    finally:
        if reply and reply.endswith(b"\n"):
            _idle.append(worker)
        else:
            worker.end()
    if reply is None:
        return unrecorded(Ending("slow"))
    if reply == b"damaged":
        if not IS_BUNDLE:
            with suppress(OSError):
                prepared_path().unlink()
        raise Problem("The part of the app that runs programs is damaged. Try again, or else install the app again")
    return _record_in(reply)
