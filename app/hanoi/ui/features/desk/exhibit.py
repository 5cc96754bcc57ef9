"""One student's work on one page, on a board of its own."""

from PySide6.QtCore import QObject, Signal

from hanoi.core.history.timeline import Timeline
from hanoi.core.phrase import Phrase
from hanoi.core.slices import Slices
from hanoi.core.teach.lesson import BoardSnapshot
from hanoi.judge.marking.finding import Played
from hanoi.judge.marking.mark_book import Mark
from hanoi.judge.marking.mistakes import moves_of
from hanoi.scene.picture import Picture
from hanoi.state.board.board import Board
from hanoi.state.board.caption import caption_of
from hanoi.state.board.picture import picture_of
from hanoi.state.jobs import Job, Jobs
from hanoi.text import marks
from hanoi.text.captions import Caption, Line
from hanoi.text.language import tr
from hanoi.text.tone import Tone


class _LookedAtBoard(Board):
    def touch(self, peg: int) -> None:
        self.tell(Phrase("These are the student's moves"), Tone.ADVICE)


class Exhibit(QObject):
    changed = Signal()

    def __init__(self, start: BoardSnapshot, jobs: Jobs, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs, self.board = jobs, _LookedAtBoard(start, jobs, self)
        self.played: Played | None = None
        self._shown: object = None
        self._job: Job | None = None

    def show(self, mark: Mark, played: Played | None = None) -> None:
        """It stands at the first wrong move, or else at the end. The same work again leaves the board as it is."""
        result = mark.result
        shown = result.page.id, result.replays, [finding.played for _, finding in mark.findings], played
        if shown != self._shown:
            self._shown = shown
            if self._job:
                self._jobs.cancel(self._job)
            self._job = self._jobs.start_quietly(self._prepared(mark, played), self._take)
            self._jobs.finish(self._job, 0.02)

    @staticmethod
    def _prepared(mark: Mark, played: Played | None) -> Slices[tuple[Played | None, Timeline, int]]:
        played, given = played or (yield from moves_of(mark)), mark.result.page.board
        if played is None:
            return None, given.timeline, given.step
        timeline = yield from played.timeline()
        return played, timeline, timeline.listed if played.wrong_at is None else played.wrong_at

    def _take(self, made: tuple[Played | None, Timeline, int]) -> None:
        self.played, timeline, step = made
        self.board.replace(BoardSnapshot(timeline, step), (), [])
        self.changed.emit()

    def can_step(self, direction: int) -> bool:
        """Only through the student's own moves: the app does not finish them."""
        model = self.board.model
        return self.played is not None and 0 <= model.number + direction <= model.timeline.listed

    def step(self, direction: int) -> None:
        self.board.settle()
        if self.can_step(direction):
            self.board.step(direction)

    def play(self) -> None:
        """From the start up to the wrong move."""
        board, played = self.board, self.played
        if board.clock.playing:
            board.settle()
        elif played and (until := played.wrong_at or board.model.timeline.listed):
            board.seek(0)
            board.clock.play_until(until)

    @property
    def _pending(self) -> tuple[int, int] | None:
        """The wrong move, or the illegal one that ends the list, while the board stands before it."""
        played, model = self.played, self.board.model
        if played is None or self.board.clock.flight or self.board.feedback.notice:
            return None
        is_there = model.number in (played.wrong_at, model.timeline.listed) and model.number < len(played.sources)
        return (played.sources[model.number], played.targets[model.number]) if is_there else None

    def picture(self, reduced_motion: bool) -> Picture:
        picture = picture_of(self.board, None, reduced_motion)
        return picture.about_to(way) if (way := self._pending) else picture

    def caption(self, tells_why: bool) -> Caption:
        model = self.board.model
        if way := self._pending:
            caption = marks.wrong_move(model.puzzle, model.step.position, model.number + 1, way)
            return caption if tells_why else Caption(Line(caption.headline.text))
        if self.played is None:
            return Caption(Line())
        has_stopped = model.number == model.timeline.listed and model.step.move and not self.board.clock.flight
        return Caption(
            caption_of(self.board, advises=False).headline, Line(tr("The moves stop here") if has_stopped else "")
        )
