"""The one mutable game object: a timeline, a cursor on it, and the way back to earlier ones."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt, Signal

from hanoi.core.history.calls import Focus, Task, block_before, focus
from hanoi.core.history.route import Step
from hanoi.core.history.timeline import Timeline
from hanoi.core.puzzle.position import PEG_NAMES, Move, Position
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.rules.base import Rules
from hanoi.core.teach.panels import ALL_LINES
from hanoi.core.teach.progress import Attempt, drops_moves
from hanoi.state.board.line_cursor import LineCursor
from hanoi.text.language import tr

if TYPE_CHECKING:
    from hanoi.core.trace.trace import Moment, Trace

_Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()


class Bookmark(NamedTuple):
    timeline: Timeline
    number: int
    earlier: tuple[Attempt, ...] = ()


def peg_in_words(rules: Rules, position: Position, peg: int) -> str:
    return f"{PEG_NAMES[peg]}: " + (", ".join(map(rules.label, position[peg])) or tr("empty"))


class HanoiModel(QAbstractListModel):
    """The game, as a Qt model with a row for each peg. Signals carry no numbers: Qt's integers are too small."""

    moved = Signal()
    """The cursor or the timeline was changed by the user or by playback. Always followed by `changed`."""
    changed = Signal()

    timeline: Timeline
    step: Step
    last_move: Move | None
    earlier: tuple[Attempt, ...]
    """The attempts that were given up for this one, oldest first."""
    _steps: Iterator[Step]

    def __init__(self, timeline: Timeline, number: int = 0, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.level = 0
        """How deep calls are opened before they cross as blocks; 0 for no blocks."""
        self.code = LineCursor()
        self._undo: list[Bookmark] = []
        self._redo: list[Bookmark] = []
        self._load(Bookmark(timeline, number))

    @property
    def puzzle(self) -> Puzzle:
        return self.timeline.puzzle

    @property
    def number(self) -> int:
        return self.step.number

    @property
    def busy(self) -> bool:
        return self.timeline.pending

    @property
    def can_undo(self) -> bool:
        return bool(self._undo)

    @property
    def bookmark(self) -> Bookmark:
        return Bookmark(self.timeline, self.number, self.earlier)

    @property
    def past(self) -> list[Bookmark]:
        return self._undo[:]

    @property
    def can_redo(self) -> bool:
        return bool(self._redo)

    def rowCount(self, parent: _Index = _ROOT) -> int:
        return 0 if parent.isValid() else self.puzzle.pegs

    def data(self, index: _Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if not index.isValid() or role != Qt.ItemDataRole.DisplayRole:
            return None
        return peg_in_words(self.puzzle.rules, self.step.position, index.row())

    @cached_property
    def focus(self) -> Focus | None:
        return focus(self.timeline, self.step, self.level, self._opened)

    def block(self, direction: int) -> Task | None:
        """The block that a stride forward or back would carry."""
        if not self.level:
            return None
        if direction < 0:
            return block_before(self.timeline, self.number, self.level)
        return self.focus.in_hand if self.focus and self.focus.is_block else None

    @property
    def trace(self) -> Trace | None:
        """The trace that runs at this step: a student's program, or else the listing if a view of calls is open."""
        return self.code.trace(self.timeline, self.number)

    @property
    def lines(self) -> int:
        """How many moments have passed since the last move."""
        trace = self.trace if self.code.lines else None
        return min(self.code.lines, trace.lines_after(self.number)) if trace else 0

    @property
    def lines_left(self) -> int:
        return trace.lines_after(self.number) - self.lines if (trace := self.trace) else 0

    @property
    def stride(self) -> str:
        return "block" if self.level else "line" if self.code.by_line and self.trace else "move"

    @property
    def moment(self) -> Moment | None:
        """The moment that the caption speaks of: a line, the move just made, or the block in hand."""
        if (trace := self.trace) is None:
            return None
        in_hand = self.focus.in_hand if self.level and self.focus else None
        return self.code.moment(trace, self.code.index(trace, self.number, in_hand))

    @property
    def last_step(self) -> int:
        """The last step that can be played. A student's program may stop short of the goal."""
        program = self.code.program(self.timeline)
        return min(program.steps[-1], self.timeline.listed) if program else self.timeline.length

    @property
    def last_moment(self) -> int:
        """The last moment that can be played. A student's program stops at the line of its first illegal move."""
        if (trace := self.trace) is None:
            return 0
        if self.code.program(self.timeline) and self.last_step + 1 in trace.steps:
            return trace.index_of(self.last_step + 1) - 1
        return trace.length - 1

    @property
    def next_move(self) -> Move | None:
        return self.step.move if self.number < self.last_step else None

    @property
    def has_ended(self) -> bool:
        return not (self.next_move or self.busy or (self.stride == "line" and self.lines_left))

    def can_step(self, direction: int) -> bool:
        return (not self.has_ended if direction > 0 else self.is_after(0, 0)) or self.can_wrap(direction)

    def is_before(self, number: int) -> bool:
        """Whether the cursor has yet to finish this step. The last step is over only once its lines have run."""
        return self.number < number or (self.number == number == self.last_step and not (self.has_ended or self.busy))

    def is_after(self, number: int, lines: int) -> bool:
        return (self.number, self.lines) > (number, lines)

    def set_stride(self, stride: str) -> None:
        is_over = self.number and self.has_ended
        self.level, self.code.by_line = (self.level or 1) if stride == "block" else 0, stride == "line"
        if stride != "line" or is_over:
            self.code.lines = ALL_LINES if stride == "line" else 0
        self._open(0)
        self._announce()

    def step_into(self) -> None:
        self._open(self._opened + 1)
        self._announce()

    def can_wrap(self, direction: int) -> bool:
        """Whether a stride past the end would go round again, with blocks one level finer or coarser."""
        if direction < 0:
            return self.level > 1 and not self.number
        first = focus(self.timeline, self.timeline.step(0), self.level) if self.level and not self.step.move else None
        return first is not None and first.is_block

    def wrap(self, direction: int) -> None:
        self.level += direction
        self.seek(0 if direction > 0 else self.timeline.length)

    def _open(self, calls: int) -> None:
        self._opened = calls
        vars(self).pop("focus", None)

    def seek(self, number: int, lines: int = 0) -> None:
        number, self.code.lines = max(0, min(number, self.last_step)), lines
        self._open(0)
        if number == self.number + 1:
            self.last_move, self.step = self.step.move, next(self._steps)
        elif number != self.number:
            self.last_move, self.step, self._steps = self.timeline.arrival(number)
        self.dataChanged.emit(self.index(0), self.index(self.rowCount() - 1))
        self._announce()

    def branch(self, timeline: Timeline, number: int) -> None:
        """Go on with another timeline, undoably. If that drops moves by hand, they are kept as an earlier attempt."""
        earlier = tuple(attempt for attempt in self.earlier if attempt.timeline is not timeline)
        if drops_moves(self.timeline, timeline):
            earlier += (Attempt(self.timeline, self.number),)
        self._undo.append(self.bookmark)
        self._redo.clear()
        # Bookmarks share one tuple for as long as it stays the same.
        self._load(Bookmark(timeline, number, self.earlier if earlier == self.earlier else earlier))
        self._announce()

    def replace(self, bookmark: Bookmark, past: list[Bookmark]) -> None:
        """Take up other work altogether, with its own list of what undo goes back to."""
        self._undo, self._redo = past[:], []
        self._load(bookmark)
        self._announce()

    def count_hint(self) -> None:
        self.timeline = self.timeline.with_hint()

    def take_up_search(self) -> None:
        """Fill in the plans that waited for a search, which has now finished."""
        self._load(self.bookmark._replace(timeline=self.timeline.settled()))
        self.changed.emit()

    def undo(self) -> None:
        self._swap(self._undo, self._redo)

    def redo(self) -> None:
        self._swap(self._redo, self._undo)

    def _swap(self, source: list[Bookmark], kept: list[Bookmark]) -> None:
        if source:
            kept.append(self.bookmark)
            bookmark = source.pop()
            timeline, forgotten = bookmark.timeline, self.timeline.hints - bookmark.timeline.hints
            # Taking a move back does not take back the hints of the same attempt.
            if timeline.solution is self.timeline.solution and forgotten > 0 and source is self._undo:
                bookmark = bookmark._replace(timeline=timeline.with_hint(forgotten))
            self._load(bookmark)
            self._announce()

    def _announce(self) -> None:
        self.moved.emit()
        self.changed.emit()

    def _load(self, bookmark: Bookmark) -> None:
        self.beginResetModel()
        self.timeline, number, self.earlier = bookmark
        self.code.lines = 0
        self._open(0)
        self.last_move, self.step, self._steps = self.timeline.arrival(number)
        self.endResetModel()
