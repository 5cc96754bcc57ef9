"""An error that nothing expected: it is logged, the work is kept, and the user is told once."""

import sys
import time
import traceback
from collections.abc import Callable, Sequence
from contextlib import suppress
from types import TracebackType

from PySide6.QtCore import QObject, QTimer, Signal

from hanoi import __version__
from hanoi.core.phrase import Problem
from hanoi.state.storage.paths import settings_folder

_LONGEST_LOG = 1 << 20


class CrashHandler(QObject):
    failed = Signal(object)

    def __init__(self, rescues: Sequence[Callable[[], object]], parent: QObject) -> None:
        """Each rescue is tried whether or not the one before it worked."""
        super().__init__(parent)
        self._rescues, self._seen = rescues, set[tuple[object, ...]]()

    def handle(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        # A fault in painting recurs with every frame.
        place = (kind, *((frame.f_code, line) for frame, line in list(traceback.walk_tb(trace))[-1:]))
        if place not in self._seen:
            self._seen.add(place)
            logged = _log("".join(traceback.format_exception(kind, error, trace)))
            # A dialog must not open inside whatever was under way.
            QTimer.singleShot(0, self, lambda: self._recover(logged))

    def _recover(self, logged: bool) -> None:
        for rescue in self._rescues:
            with suppress(Exception):
                rescue()
        problem = Problem("Something unexpected went wrong. Your work is still here, and you can go on.")
        if logged:
            problem = Problem(
                "{problem}\n\nThe details are in {path}", problem=problem, path=settings_folder() / "errors.log"
            )
        self.failed.emit(problem)


def _log(details: str) -> bool:
    path = settings_folder() / "errors.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("w" if path.exists() and path.stat().st_size > _LONGEST_LOG else "a", encoding="utf-8") as log:
            log.write(f"{time.ctime()}, Hanoi Classroom {__version__}, {sys.platform}\n{details}\n")
    except OSError:
        return False
    return True
