"""Long work, as generators that run in slices between frames. A job yields its share done, None, or WAITING."""

from collections.abc import Callable
from time import perf_counter
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from hanoi.core.phrase import Phrase, Problem
from hanoi.core.slices import Slices

WAITING = object()
"""Nothing can be done for a while: another process is at work."""
_Made = TypeVar("_Made")
_FIRST_SLICE, _SLICE = 0.15, 0.008
_WAIT_MS = 50


class Job:
    def __init__(self, title: Phrase, steps: Slices[Any], done: Callable[[Any], object]) -> None:
        self.title, self.steps, self.done = title, steps, done
        self.progress, self.waiting = 0.0, False


class Jobs(QObject):
    changed = Signal()
    failed = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.running: list[Job] = []
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._work)

    def start(self, title: Phrase, steps: Slices[_Made], done: Callable[[_Made], object]) -> None:
        """A quick job is over before this returns, so that no progress bar flickers."""
        job = Job(title, steps, done)
        self.running.append(job)
        self._advance(job, _FIRST_SLICE)
        self._schedule()

    def cancel(self, job: Job) -> None:
        self.running.remove(job)
        job.steps.close()
        self._schedule()

    def cancel_all(self) -> None:
        for job in self.running[:]:
            self.cancel(job)

    def _work(self) -> None:
        for job in self.running[:]:
            self._advance(job, _SLICE)
        self._schedule()

    def _advance(self, job: Job, seconds: float) -> None:
        deadline, job.waiting = perf_counter() + seconds, False
        try:
            while not job.waiting and perf_counter() < deadline:
                report = next(job.steps)
                job.waiting, job.progress = report is WAITING, report if isinstance(report, float) else job.progress
        except StopIteration as finished:
            self.running.remove(job)
            job.done(finished.value)
        except Problem as problem:
            self.running.remove(job)
            self.failed.emit(problem)
        except BaseException:
            self.running.remove(job)
            raise

    def _schedule(self) -> None:
        if self.running:
            self._timer.start(_WAIT_MS if all(job.waiting for job in self.running) else 0)
        else:
            self._timer.stop()
        self.changed.emit()
