"""Two boards: a race between two students, a race against the app, or two puzzles side by side."""

from collections.abc import Sequence
from contextlib import suppress
from enum import Enum
from functools import partial
from math import ceil
from time import monotonic
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from hanoi.core.history.timeline import Timeline
from hanoi.core.phrase import Phrase, Problem
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.rules import CLASSIC
from hanoi.core.solve.planner import check_solvable
from hanoi.core.teach.lesson import BoardSnapshot
from hanoi.state.board.board import Board
from hanoi.state.jobs import Jobs


class Finish(NamedTuple):
    moves: int
    tenths: int
    """Of a second. Times are compared as they are shown, so equal figures never hide a winner."""


def leaders(finishes: Sequence[Finish | None]) -> tuple[int, ...]:
    """The sides that finished first: none yet, one, or both in a dead heat."""
    best = min((finish.tenths for finish in finishes if finish), default=None)
    return tuple(side for side, finish in enumerate(finishes) if finish and finish.tenths == best)


LEFT, RIGHT = SIDES = 0, 1
SUFFIXES = "", "2"
"""They end the names of each side's widgets and commands."""
_COUNTDOWN_SECONDS = 3
_TICK_MS = 50
_FIRST_RUNG = 1
"""A move every two seconds, which a child can beat."""


class Mode(Enum):
    PLAYERS = "players"
    APP = "app"
    PUZZLES = "puzzles"


def _contrasting(puzzle: Puzzle) -> Puzzle:
    """The same tower with one peg more, or else under the classic rules."""
    with suppress(Problem):
        check_solvable(wider := puzzle.resized(pegs=puzzle.pegs + 1))
        return wider
    return puzzle.resized(pegs=3, rules=CLASSIC)


class Race(QObject):
    changed = Signal()
    ticked = Signal()
    """The clock or the countdown shows another figure."""

    def __init__(self, puzzle: Puzzle, hidden: tuple[str, ...], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.jobs = Jobs(self)
        self.boards = [Board(BoardSnapshot(Timeline.of(puzzle), hidden=hidden), self.jobs, self) for _ in SIDES]
        self.mode = Mode.PLAYERS
        self.finishes: list[Finish | None] = [None, None]
        self._earlier_wins = [0, 0]
        self._puzzle = puzzle
        self._began: float | None = None
        """During the countdown it lies ahead."""
        self._is_off = self._is_setting_up = False
        self._told: object = None
        self._ticks = QTimer(self, interval=_TICK_MS)
        self._ticks.timeout.connect(self._tick)
        self.boards[RIGHT].clock.set_rung(_FIRST_RUNG)
        for side, board in enumerate(self.boards):
            board.changed.connect(partial(self._on_change, side))
        self._set_up(puzzle, puzzle)

    @property
    def is_timed(self) -> bool:
        return self.mode is not Mode.PUZZLES

    @property
    def has_begun(self) -> bool:
        return self._began is not None

    @property
    def is_under_way(self) -> bool:
        return self.has_begun and not self.winners

    @property
    def can_run(self) -> bool:
        puzzle, solution = self._puzzle, self.boards[LEFT].model.timeline.solution
        return not (puzzle.solved_by(puzzle.start) or solution.impossible)

    @property
    def countdown(self) -> int:
        """3, 2, 1, or else 0."""
        return 0 if self._began is None or self._is_off else max(1, ceil(self._began - monotonic()))

    @property
    def tenths(self) -> int:
        if all(self.finishes):
            return max(finish.tenths for finish in self.finishes if finish)
        return 0 if self._began is None else max(0, int((monotonic() - self._began) * 10))

    @property
    def winners(self) -> tuple[int, ...]:
        return leaders(self.finishes) if self.is_timed else ()

    @property
    def wins(self) -> list[int]:
        """Over the rematches, this race included. A dead heat counts for neither."""
        return [won + (self.winners == (side,)) for side, won in enumerate(self._earlier_wins)]

    @property
    def is_playing(self) -> bool:
        return any(board.clock.playing for board in self.boards)

    def choose_mode(self, mode: Mode) -> None:
        if mode is not self.mode:
            self.mode, self._earlier_wins = mode, [0, 0]
            self._set_up(self._puzzle, self._puzzle if self.is_timed else _contrasting(self._puzzle))

    def restart(self) -> None:
        self._earlier_wins = self.wins
        self._set_up(self._puzzle, self.boards[RIGHT].model.puzzle)

    def count_down(self) -> None:
        """A fair start, with both hands locked until it ends. Without one, the first disc lifted starts the clock."""
        self.restart()
        if self.can_run:
            self._began = monotonic() + _COUNTDOWN_SECONDS
            self._lock_hands()
            self._ticks.start()
            self.changed.emit()

    def toggle_play(self) -> None:
        """Two puzzles play at one speed. The one that ends first waits for the other."""
        if self.is_playing:
            chosen = [board for board in self.boards if board.clock.playing]
        else:
            chosen = [board for board in self.boards if board.model.step.move or board.model.busy] or self.boards
        for board in chosen:
            board.toggle_play()

    def step(self, direction: int) -> None:
        """Going back, the shorter way waits until the longer has come down to its step."""
        for board in self.boards if direction < 0 else ():
            board.settle()
        furthest = max(board.model.number for board in self.boards)
        for board in self.boards:
            if direction > 0 or board.model.number == furthest:
                board.step(direction)

    def settle(self) -> None:
        """The app races on behind a dialog, as the clock does."""
        for board in self.boards[:1] if self.mode is Mode.APP else self.boards:
            board.settle()

    def close(self) -> None:
        self._ticks.stop()
        for board in self.boards:
            board.settle()
        self.jobs.cancel_all()

    def _set_up(self, *puzzles: Puzzle) -> None:
        self._is_setting_up, self._puzzle = True, puzzles[LEFT]
        self._began, self._is_off, self.finishes = None, False, [None, None]
        self._ticks.stop()
        for board, puzzle in zip(self.boards, puzzles, strict=True):
            board.replace(BoardSnapshot(Timeline.of(puzzle), hidden=board.hidden), (), [])
            # Faster speeds depend on a solution's length, and so would differ between the boards.
            board.clock.hides_length = True
        self._lock_hands()
        self._is_setting_up = False
        self.changed.emit()

    def _lock_hands(self) -> None:
        for side, board in enumerate(self.boards):
            if self.mode is Mode.APP and side == RIGHT:
                board.hand.lock = Phrase("The app plays this board")
            elif self.is_timed and not self.can_run:
                board.hand.lock = Phrase("There is nothing to race for. Choose another puzzle")
            elif self.countdown:
                board.hand.lock = Phrase("Wait for the start")
            elif self.is_timed and self.finishes[side]:
                board.hand.lock = Phrase("Finished! Press Rematch to race again")
            else:
                board.hand.lock = None

    def _set_off(self) -> None:
        self._is_off = True
        self._lock_hands()
        self._ticks.start()
        for board in self.boards:
            board.tell(None)
        if self.mode is Mode.APP:
            self.boards[RIGHT].toggle_play()
        self.changed.emit()

    def _tick(self) -> None:
        if self._began is not None and not self._is_off and monotonic() >= self._began:
            self._set_off()
        if (shown := (self.countdown, self.tenths // 10)) != self._told:
            self._told = shown
            self.ticked.emit()

    def _moves_to_goal(self, board: Board) -> int | None:
        """A hand's move counts from when it lets go, not from when the disc has landed."""
        model, flight = board.model, board.clock.flight
        step = model.step
        if flight and flight.airborne.lifted and flight.lands_on is not None:
            step = model.timeline.step(flight.lands_on)
        return step.number if step.number and model.puzzle.solved_by(step.position) else None

    def _on_change(self, side: int) -> None:
        # A dragged disc changes its board in every frame, and nothing here.
        if self._is_setting_up or self.boards[side].hand.at:
            return
        left, right = self.boards
        if left.model.puzzle != self._puzzle:
            self._puzzle = left.model.puzzle
            if self.is_timed:
                self._earlier_wins = self.wins
                self._set_up(self._puzzle, self._puzzle)
                return
        if left.clock.rung != right.clock.rung:
            left.clock.set_rung(right.clock.rung)
        board = self.boards[side]
        moves = self._moves_to_goal(board)
        if not self.is_timed:
            self.finishes[side] = None if moves is None else Finish(moves, 0)
        elif self._began is None and board.hand.peg is not None:
            self._began = monotonic()
            self._set_off()
        elif moves is not None and not self.finishes[side]:
            self.finishes[side] = Finish(moves, self.tenths)
            if all(self.finishes):
                self._ticks.stop()
        self._lock_hands()
        self.changed.emit()
