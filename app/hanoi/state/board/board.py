"""One board: its model, clock, hand and feedback, how it is shown, and every command that changes them."""

from __future__ import annotations

import random
from collections.abc import Callable, Collection
from functools import wraps
from typing import TYPE_CHECKING, Concatenate, ParamSpec

from PySide6.QtCore import QObject, Signal

from hanoi.core.history.timeline import Timeline
from hanoi.core.phrase import Phrase, Problem
from hanoi.core.puzzle.puzzle import Puzzle, shuffled
from hanoi.core.slices import Slices
from hanoi.core.solve.planner import check_solvable
from hanoi.core.solve.search import search
from hanoi.core.teach import hiding
from hanoi.core.teach.hiding import Secret
from hanoi.core.teach.lesson import BoardSnapshot
from hanoi.core.teach.panels import PANELS
from hanoi.core.teach.progress import Attempt
from hanoi.scene.geometry import Point
from hanoi.state.board.clock import Clock
from hanoi.state.board.feedback import Feedback
from hanoi.state.board.hand import Hand
from hanoi.state.board.model import Bookmark, HanoiModel
from hanoi.state.jobs import Job, Jobs
from hanoi.text.tone import Tone

if TYPE_CHECKING:
    from hanoi.core.trace.trace import Frame, Moment, Trace

_Arguments = ParamSpec("_Arguments")
_Change = Callable[Concatenate["Board", _Arguments], None]


def one_change(run: _Change[_Arguments]) -> _Change[_Arguments]:
    """Make a method of the board emit `changed` only once, when every part has caught up."""

    @wraps(run)
    def changing(board: Board, /, *arguments: _Arguments.args, **options: _Arguments.kwargs) -> None:
        board.changes_under_way += 1
        try:
            run(board, *arguments, **options)
        finally:
            board.changes_under_way -= 1
            if not board.changes_under_way:
                board.announce()

    return changing


def command(run: _Change[_Arguments]) -> _Change[_Arguments]:
    """Like `one_change`, but first bring the board to rest, with each disc on a peg."""

    @wraps(run)
    def settled(board: Board, /, *arguments: _Arguments.args, **options: _Arguments.kwargs) -> None:
        board.hand.let_go()
        board.clock.stop()
        run(board, *arguments, **options)

    return one_change(settled)


def _searched(puzzle: Puzzle) -> Slices[None]:
    yield from search(puzzle)


class Board(QObject):
    changed = Signal()
    """Anything but the progress of a flight has changed."""
    hinted = Signal()
    panel_opened = Signal()

    def __init__(self, snapshot: BoardSnapshot, jobs: Jobs, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.model = HanoiModel(snapshot.timeline, snapshot.step, self)
        self.clock, self.feedback = Clock(self.model, self), Feedback(self.model)
        self.hand = Hand(self.model, self.clock, self.feedback)
        self.changes_under_way = 0
        self.may_reveal = True
        """Whether the user is offered ways to uncover what is hidden."""
        self.inspected: int | None = None
        """The depth of the frame that was tapped, until the next step."""
        self._jobs = jobs
        self._search: tuple[Puzzle, Job] | None = None
        self._take_settings(snapshot)
        self.model.code.lines = snapshot.lines
        self.model.moved.connect(self._on_move)
        self.model.changed.connect(self._on_model_change)
        self.clock.changed.connect(self._on_clock_change)
        self._on_model_change()

    @property
    def snapshot(self) -> BoardSnapshot:
        model, panel = self.model, self.panel
        # A move by hand is made once it leaves the hand, and a copy taken just then may be the last.
        flight = self.clock.flight
        step = flight.lands_on if flight and flight.airborne.lifted and flight.lands_on else model.number
        return BoardSnapshot(
            model.timeline, step, panel, self.hidden, model.level, self.feedback.predicting, self.logarithmic
        )._replace(by_line=model.code.by_line, lines=model.lines, base=model.code.base)

    @property
    def moment(self) -> Moment | None:
        """The moment of the trace that every view shows. While a disc flies it is that move's, as in the caption."""
        model, flight = self.model, self.clock.flight
        if flight and not flight.block and flight.lands_on is not None:
            number = max(flight.lands_on, model.number)
            if (trace := model.trace) and number in trace.steps and trace is model.code.trace(model.timeline, number):
                return model.code.moment(trace, trace.index_of(number))
        return model.moment

    @property
    def frame(self) -> Frame | None:
        """The frame whose line and pegs are pointed out: the one that was tapped, or else the innermost."""
        frames = moment.frames if (moment := self.moment) else ()
        if self.inspected is not None and self.inspected < len(frames):
            return frames[self.inspected]
        return frames[-1] if frames else None

    def may_show(self, secret: Secret) -> bool:
        return hiding.may_show(secret, self.hidden, self.feedback.predicting)

    @property
    def may_show_review(self) -> bool:
        """Whether the review may be shown in full. A student is offered a way to open it only if the teacher allows."""
        return self.feedback.is_review_open or self.may_show(Secret.MINIMUM)

    def close(self) -> None:
        """Come to rest and cancel any search. Call this before deleting a board whose `Jobs` live on."""
        self.settle()
        if self._search:
            self._jobs.cancel(self._search[1])

    def announce(self) -> None:
        self.changed.emit()

    # Keeping the parts in step

    def _on_move(self) -> None:
        self.hand.let_go()
        self.feedback.forget()
        self.inspected = None

    def _on_clock_change(self) -> None:
        if not self.changes_under_way:
            self.announce()

    @one_change
    def _on_model_change(self) -> None:
        wanted = self.model.puzzle if self.model.busy else None
        if self._search and self._search[0] != wanted:
            self._jobs.cancel(self._search[1])
            self._search = None
        if wanted and not self._search:
            self._search = wanted, self._jobs.start_quietly(_searched(wanted), self._on_search_finished)
        self.feedback.follow_model()
        self.clock.follow_model()

    def _on_search_finished(self, _: None) -> None:
        self._search = None
        self.model.take_up_search()

    # What is on the board

    def _take_settings(self, snapshot: BoardSnapshot) -> None:
        self.panel, self.logarithmic = snapshot.panel, snapshot.logarithmic
        self.feedback.predicting, self.model.level = snapshot.predict, snapshot.blocks
        self.model.code.by_line, self.model.code.base = snapshot.by_line, snapshot.base
        self._set_hidden(snapshot.hidden)
        self._choose_listing()

    def _choose_listing(self) -> None:
        is_in_sight = PANELS[self.panel].board_look == "calls" and self.may_show(Secret.NEXT_MOVE)
        self.model.code.show(self.panel if is_in_sight else None)

    @command
    def show(self, snapshot: BoardSnapshot) -> None:
        """Put a snapshot on the board, in a way that undo takes back."""
        self._take_settings(snapshot)
        self.model.branch(snapshot.timeline, snapshot.step)
        self.model.code.lines = snapshot.lines

    @command
    def show_trace(self, timeline: Timeline, trace: Trace, index: int = 0) -> None:
        """Play a program that was really run. `timeline` is the recording of its moves."""
        self.model.code.follow(timeline, trace)
        self.model.level = 0
        self.model.replace(Bookmark(timeline, 0), [])
        self.seek_moment(index)

    @command
    def replace(self, snapshot: BoardSnapshot, earlier: tuple[Attempt, ...], past: list[Bookmark]) -> None:
        self._take_settings(snapshot)
        self.model.replace(Bookmark(snapshot.timeline, snapshot.step, earlier), past)
        self.model.code.lines = snapshot.lines

    @command
    def resume(self, attempt: Attempt) -> None:
        self.model.branch(*attempt)

    @command
    def change_puzzle(self, make: Callable[[Puzzle], Puzzle]) -> None:
        """Change the puzzle, or say why not and leave it as it is."""
        try:
            puzzle = make(self.model.puzzle)
            check_solvable(puzzle)
        except Problem as problem:
            self.feedback.tell(problem)
            return
        if puzzle != self.model.puzzle:
            self.model.branch(Timeline.of(puzzle), 0)

    def shuffle(self) -> None:
        self.change_puzzle(lambda old: Puzzle(old.rules, shuffled(old, old.goal, random.Random()), old.goal))

    # How it is shown

    def _set_hidden(self, answers: Collection[str]) -> None:
        self.hidden = hiding.in_order(answers)
        self.clock.hides_length = not self.may_show(Secret.MINIMUM)

    @one_change
    def hide(self, answers: Collection[str]) -> None:
        self._set_hidden(answers)

    @property
    def to_reveal(self) -> str:
        return hiding.next_to_reveal(self.hidden)

    def toggle_answers(self) -> None:
        self.hide(hiding.toggled(self.hidden))

    def reveal(self, answer: str) -> None:
        self.hide(set(self.hidden) - {answer})

    @one_change
    def open_panel(self, name: str) -> None:
        self.panel = name
        self._choose_listing()
        if PANELS[name].board_look != "calls" and self.model.level:
            self.set_stride("move")
        self.panel_opened.emit()

    @command
    def set_stride(self, stride: str) -> None:
        self.model.set_stride(stride)

    @one_change
    def choose_stride(self, stride: str) -> None:
        """Set the stride. Choosing lines or blocks also opens the code, if no view of calls is open."""
        if stride != "move" and PANELS[self.panel].board_look != "calls":
            self.open_panel("recursion")
        self.set_stride(stride)

    @command
    def set_base(self, base: int) -> None:
        self.model.code.base = base
        self.model.seek(self.model.number)

    @one_change
    def set_code_language(self, language: str) -> None:
        self.model.code.language = language

    @one_change
    def inspect(self, depth: int | None) -> None:
        self.inspected = depth

    @one_change
    def set_logarithmic(self, logarithmic: bool) -> None:
        self.logarithmic = logarithmic

    # Playback

    @command
    def settle(self) -> None:
        """Bring the board to rest and do nothing else, as before a dialog opens."""

    @command
    def seek(self, number: int, lines: int = 0) -> None:
        self.model.seek(number, lines)

    @command
    def seek_moment(self, index: int) -> None:
        if trace := self.model.trace:
            step = trace.moment(index := max(0, min(index, self.model.last_moment))).step
            self.keep_to_trace(step)
            self.model.seek(step, index - trace.index_of(step))

    def keep_to_trace(self, step: int) -> None:
        """Drop the moves by hand that lie ahead, if they would leave the running code before this step."""
        model = self.model
        if step > model.number and model.code.trace(model.timeline, step) is not model.trace:
            self.drop_moves_ahead()

    @one_change
    def seek_end(self) -> None:
        self.hand.let_go()
        self.clock.skip_to_end()

    @one_change
    def step(self, direction: int) -> None:
        self.hand.let_go()
        if direction > 0:
            self._follow_hint()
        self.clock.step(direction)

    def toggle_play(self) -> None:
        if self.clock.playing:
            self.clock.pause()
        else:
            self._play()

    @command
    def _play(self) -> None:
        if self.feedback.predicting:
            self.feedback.tell(Phrase("Your turn: make the next move on the board"), Tone.ADVICE)
        else:
            self._follow_hint()
            self.clock.play()

    @command
    def watch_parking(self, parked: int) -> None:
        self.model.branch(Timeline.of(self.model.puzzle.resized(), parked), 0)
        self._play()

    @command
    def solve_from_here(self) -> None:
        self.drop_moves_ahead()
        self._play()

    def _follow_hint(self) -> None:
        """Going on from a hint follows the hint, not the recorded move that it may be correcting."""
        if self.feedback.hint and self.feedback.hint.move != self.model.step.move:
            self.drop_moves_ahead()

    def drop_moves_ahead(self) -> None:
        model = self.model
        if model.number < model.timeline.last.first:
            model.branch(model.timeline.solved_from(model.number), model.number)

    # Playing by hand

    @one_change
    def touch(self, peg: int) -> None:
        self.hand.touch(peg)

    @one_change
    def drag(self, at: Point) -> None:
        self.hand.drag(at)

    @one_change
    def put(self, peg: int | None = None) -> None:
        self.hand.put(peg)

    @command
    def undo(self) -> None:
        self.model.undo()

    @command
    def redo(self) -> None:
        self.model.redo()

    @command
    def restart(self) -> None:
        if self.model.number or self.model.timeline.is_attempt:
            self.model.branch(Timeline.of(self.model.puzzle), 0)

    @command
    def back_to_standard(self) -> None:
        parting = self.model.timeline.parting
        if parting is not None:
            standard = Timeline.of(self.model.puzzle)
            self.model.branch(standard, min(parting, self.model.number, standard.length))

    # Feedback

    @one_change
    def tell(self, phrase: Phrase | None, tone: Tone = Tone.BAD) -> None:
        self.feedback.tell(phrase, tone)

    def pass_notice_to(self, other: Board) -> None:
        """Saving and the lesson speak through the classroom's board, even while another is shown in its place."""
        if notice := self.feedback.notice:
            self.tell(None)
            other.tell(*notice)

    @command
    def hint(self) -> None:
        before = self.model.timeline.hints
        self.feedback.ask_hint()
        if self.model.timeline.hints > before:
            self.hinted.emit()

    @command
    def set_predicting(self, predicting: bool) -> None:
        self.feedback.predicting = predicting
        self._choose_listing()
        self.feedback.tell(None)

    @command
    def show_slip(self, number: int) -> None:
        self.feedback.show_slip(number)

    @command
    def open_review(self) -> None:
        """Open the review, at the first wasted move if there is one."""
        review, self.feedback.is_review_open = self.feedback.review, True
        if review and review.slips:
            self.feedback.show_slip(review.slips[0].step)

    @one_change
    def close_review(self) -> None:
        self.feedback.review = None
