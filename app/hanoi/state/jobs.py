"""Long work, as generators that run in slices between frames: a busy thread would make the animation stutter.

A job yields its share done, None, or WAITING.
"""

import math
from collections.abc import Callable
from time import perf_counter
from typing import Any, TypeVar

from PySide6.QtCore import QObject, QTimer, Signal

from hanoi.core.phrase import Phrase, Problem
from hanoi.core.slices import Slices
from hanoi.lazy import loading

WAITING = object()
"""Nothing can be done for a while: another process is at work."""
_Made = TypeVar("_Made")
_FIRST_SLICE, _SLICE, _QUIET_SLICE = 0.08, 0.008, 0.005
_WAIT_MS = 20


class Job:
    def __init__(
        self, title: Phrase | None, steps: Slices[Any], done: Callable[[Any], object], is_loading: bool = False
    ) -> None:
        self.title, self.steps, self.done, self.is_loading = title, steps, done, is_loading
        self.progress, self.waiting = 0.0, False


class Jobs(QObject):
    changed = Signal()
    failed = Signal(object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._jobs: list[Job] = []
        self._timer = QTimer(self)
        self._timer.timeout.connect(self._work)

    @property
    def running(self) -> list[Job]:
        """Those that the user sees, and may cancel."""
        return [job for job in self._jobs if job.title]

    def start(self, title: Phrase, steps: Slices[_Made], done: Callable[[_Made], object]) -> None:
        """A quick job is over before this returns, so that no progress bar flickers."""
        self._begin(Job(title, steps, done))

    def load(self, title: Phrase, modules: str, then: Callable[[], object]) -> None:
        """Load modules without stalling the window. Their names are split by spaces; the app's begin with a dot."""
        names = (f"hanoi{name}" if name.startswith(".") else name for name in modules.split())
        self._begin(Job(title, loading(names, WAITING), lambda _: then(), is_loading=True))

    def finish_loading(self) -> None:
        for job in self._jobs[:]:
            if job.is_loading:
                self.finish(job)

    def _begin(self, job: Job) -> None:
        self._jobs.append(job)
        self._advance(job, _FIRST_SLICE)
        self._schedule()

    def start_quietly(self, steps: Slices[_Made], done: Callable[[_Made], object]) -> Job:
        """Work that the user did not ask for. It has no progress bar, and begins only after the next frame."""
        job = Job(None, steps, done)
        self._jobs.append(job)
        self._schedule()
        return job

    def finish(self, job: Job, seconds: float = math.inf) -> None:
        """Do the rest of it now, or as much as the time allows."""
        deadline = perf_counter() + seconds
        while job in self._jobs and perf_counter() < deadline:
            self._advance(job, _FIRST_SLICE)
        self._schedule()

    def cancel(self, job: Job) -> None:
        if job in self._jobs:
            self._jobs.remove(job)
            job.steps.close()
            self._schedule()

    def cancel_all(self) -> None:
        for job in self._jobs[:]:
            self.cancel(job)

    def _work(self) -> None:
        for job in self._jobs[:]:
            # One job's result may cancel another.
            if job in self._jobs:
                self._advance(job, _SLICE if job.title else _QUIET_SLICE)
        self._schedule()

    def _advance(self, job: Job, seconds: float) -> None:
        deadline, job.waiting = perf_counter() + seconds, False
        try:
            while not job.waiting and perf_counter() < deadline:
                report = next(job.steps)
                job.waiting, job.progress = report is WAITING, report if isinstance(report, float) else job.progress
        except StopIteration as finished:
            self._jobs.remove(job)
            job.done(finished.value)
        except Problem as problem:
            self._jobs.remove(job)
            self.failed.emit(problem)
        except BaseException:
            self._jobs.remove(job)
            raise

    def _schedule(self) -> None:
        if self._jobs:
            self._timer.start(_WAIT_MS if all(job.waiting for job in self._jobs) else 0)
        else:
            self._timer.stop()
        self.changed.emit()
