"""Opening, saving and recovering work."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, QObject, QTimer

from hanoi.assets import read_asset
from hanoi.core.history.timeline import Timeline
from hanoi.core.phrase import Phrase, Problem
from hanoi.core.teach.lesson import Board, Lesson, Work
from hanoi.core.teach.results import Results
from hanoi.state.classroom import Game
from hanoi.state.storage.recovery import Recovery
from hanoi.text.captions import Tone

_AUTOSAVE_MS = 2000


def can_receive(data: QMimeData) -> bool:
    return data.hasText() or any(url.isLocalFile() for url in data.urls())


class Desk(QObject):
    def __init__(self, game: Game, path: Path | None, parent: QObject) -> None:
        super().__init__(parent)
        self._game, self._recovery = game, Recovery()
        self.path = path
        self.recoverable = self._recovery.left_behind()
        self.offering = bool(self.recoverable)
        self._saved, self._kept = game.work, game.work
        self._timer = QTimer(self, singleShot=True, interval=_AUTOSAVE_MS)
        self._timer.timeout.connect(self.keep_unsaved)
        game.changed.connect(self._on_change)

    def open_file(self, path: Path) -> None:
        from hanoi.files.lesson_reader import read_file

        self._game.jobs.start(Phrase("Opening “{name}”", name=path.name), read_file(path), partial(self._begin, path))

    def open_any(self, paths: list[Path]) -> None:
        """A lesson is known by its ending; any other file is a program's output."""
        if len(paths) == 1 and paths[0].suffix.lower() == ".hanoi":
            self.open_file(paths[0])
        else:
            self._game.checker.check_files(paths)

    def receive(self, data: QMimeData) -> None:
        """Take what was dropped or pasted."""
        paths = [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]
        self.open_any(paths) if paths else self._game.checker.check(data.text())

    def open_shipped(self, name: str) -> None:
        from hanoi.files.lesson_reader import read_work

        text = read_asset(f"lessons/{name}").decode()
        self._game.jobs.start(Phrase("Opening the lesson"), read_work(text), partial(self._begin, None))

    def _begin(self, path: Path | None, work: Work) -> None:
        """The class keeps its results from one lesson to the next, unless the file brings its own."""
        if work.lesson and not work.results:
            self.take_up(work._replace(results=self._game.scoreboard.results), path, self._saved.results)
        else:
            self.take_up(work, path)

    def close_lesson(self) -> None:
        self.take_up(Work(self._game.board, results=self._game.scoreboard.results), None, self._saved.results)

    def take_up(self, work: Work, path: Path | None, saved_results: Results | None = None) -> None:
        """Put this in place of the open work. What undo could not bring back is set aside to be offered."""
        game = self._game
        if self._edited() or (
            game.scoreboard.results != self._saved.results and game.scoreboard.results != work.results
        ):
            self._recovery.keep(game.work)
            self._recovery.release()
            self.recoverable, self.offering = self._recovery.left_behind(), True
        self.path, game.scoreboard.results = path, work.results
        self._saved = Work(work.board, work.lesson, work.page, work.results if saved_results is None else saved_results)
        game.tutor.open(work.lesson, work.page, work.board)

    def save(self, path: Path, lesson: Lesson | None = None) -> None:
        """Save everything as it stands, or only a lesson, which then opens at its first page."""
        from hanoi.files.lesson_writer import write_file

        game = self._game
        game.settle()
        try:
            write_file(path, Work(lesson.pages[0].board, lesson) if lesson else game.work)
        except Problem as problem:
            game.jobs.failed.emit(problem)
            return
        if lesson:
            self._saved = Work(self._saved.board, lesson, results=self._saved.results)
        else:
            self.path, self._saved = path, game.work
        if not self._unsaved():
            self._recovery.forget()
        game.coach.tell(Phrase("Saved as “{name}”", name=path.name), Tone.GOOD)

    def restore(self) -> None:
        from hanoi.files.lesson_reader import read_file

        def resume(work: Work) -> None:
            self.take_up(work, None)
            self._saved = self._kept = Work(Board(Timeline.of(work.board.timeline.puzzle)))
            self.keep_unsaved()
            self._recovery.discard([newest])

        newest, self.offering = self.recoverable.pop(0), False
        self._game.changed.emit()
        self._game.jobs.start(Phrase("Restoring the unsaved work"), read_file(newest), resume)

    def put_off(self) -> None:
        """Stop offering. The work stays in the File menu."""
        self.offering = False
        self._game.changed.emit()

    def discard(self) -> None:
        self._recovery.discard(self.recoverable)
        self.recoverable, self.offering = [], False
        self._game.changed.emit()

    def close(self) -> None:
        self._game.settle()
        self.keep_unsaved()
        self._recovery.release()

    def keep_unsaved(self) -> None:
        self._timer.stop()
        if self._unsaved() and self._game.work != self._kept:
            self._kept = self._game.work
            self._recovery.keep(self._kept)

    def _edited(self) -> bool:
        return self._game.tutor.lesson not in (None, self._saved.lesson)

    def _unsaved(self) -> bool:
        """Whether there is anything worth offering back. Having only watched is not."""
        game, timeline = self._game, self._game.model.timeline
        given = [self._saved.board, *([game.tutor.page.board] if game.tutor.page else [])]
        played = timeline.is_attempt and all(timeline.last is not board.timeline.last for board in given)
        return played or self._edited() or game.scoreboard.results != self._saved.results

    def _on_change(self) -> None:
        if not self._timer.isActive() and not self._game.clock.playing and self._unsaved():
            self._timer.start()
