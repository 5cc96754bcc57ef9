"""The objects that outlive the widgets, and the commands that involve more than one of them."""

import random
from collections.abc import Callable, Collection

from PySide6.QtCore import QObject, Signal

from hanoi.core.history.timeline import Timeline
from hanoi.core.phrase import Phrase, Problem
from hanoi.core.puzzle.position import tower_peg
from hanoi.core.puzzle.puzzle import Puzzle, shuffled
from hanoi.core.solve.planner import check_solvable
from hanoi.core.teach.lesson import Board, Work
from hanoi.core.teach.panels import ANSWERS, CALL_PANELS
from hanoi.state.board.blocks import Blocks
from hanoi.state.board.clock import Clock
from hanoi.state.board.feedback import Coach
from hanoi.state.board.hand import Hand
from hanoi.state.board.model import HanoiModel
from hanoi.state.checker import Checker
from hanoi.state.class_results import Scoreboard
from hanoi.state.jobs import Jobs
from hanoi.state.lesson_player import Tutor
from hanoi.state.storage.preferences import Preferences
from hanoi.text.captions import Tone
from hanoi.text.language import set_language


class Game(QObject):
    changed = Signal()
    """Anything but the progress of a flight has changed."""

    def __init__(self, work: Work, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.preferences, self.jobs = Preferences(self), Jobs(self)
        self.scoreboard, self.presenting = Scoreboard(self, work.results), False
        self.tutor, self.checker = Tutor(self, work.lesson, work.page), Checker(self)
        self.model = HanoiModel(work.board.timeline, work.board.step, self)
        self.coach = Coach(self.model, self)
        self.clock = Clock(self.model, self)
        self.hand = Hand(self.model, self.clock, self.coach, self)
        self.blocks = Blocks(self)
        # The clock passes on every change of the model, once it and the coach have caught up.
        for part in (self.clock, self.coach, self.hand, self.preferences):
            part.changed.connect(self.changed)
        self.show_board(work.board)

    @property
    def board(self) -> Board:
        # A program's text is not saved with its moves.
        model, panel = self.model, "moves" if self.panel == "check" else self.panel
        return Board(
            model.timeline, model.number, panel, self.hidden, model.level, self.coach.predicting, self.logarithmic
        )

    @property
    def work(self) -> Work:
        return Work(self.board, self.tutor.lesson, self.tutor.index, self.scoreboard.results)

    def show_board(self, board: Board) -> None:
        self.settle()
        self.panel, self.logarithmic, self.coach.predicting = board.panel, board.logarithmic, board.predict
        self._set_hidden(board.hidden)
        self.model.level = board.blocks
        if board.timeline is self.model.timeline:
            self.model.seek(board.step)
        else:
            self.model.branch(board.timeline, board.step)

    def _set_hidden(self, answers: Collection[str]) -> None:
        self.hidden: tuple[str, ...] = tuple(answer for answer in ANSWERS if answer in answers)
        self.clock.discreet = "count" in answers

    def hide(self, answers: Collection[str]) -> None:
        self._set_hidden(answers)
        self.changed.emit()

    @property
    def to_reveal(self) -> str:
        """The next answer to reveal. The class results have a button of their own."""
        return next((answer for answer in self.hidden if answer != "results"), "")

    def toggle_answers(self) -> None:
        self.hide(set(self.hidden) & {"results"} if self.to_reveal else ANSWERS)

    def reveal(self) -> None:
        self.hide(set(self.hidden) - {self.to_reveal})

    def set_presenting(self, presenting: bool) -> None:
        self.presenting = presenting
        self.changed.emit()

    def speak(self, language: str) -> None:
        set_language(language)
        self.preferences.choose("language", language)

    def settle(self) -> None:
        """Every command starts from a board with each disc on a peg."""
        self.hand.let_go()
        self.clock.stop()

    def seek(self, number: int) -> None:
        self.settle()
        self.model.seek(number)

    def seek_end(self) -> None:
        self.hand.let_go()
        self.clock.skip_to_end()

    def open_panel(self, name: str) -> None:
        self.panel = name
        if name not in CALL_PANELS and self.model.level:
            self.blocks.show(False)
        self.changed.emit()

    def set_logarithmic(self, logarithmic: bool) -> None:
        self.logarithmic = logarithmic
        self.changed.emit()

    def watch_parking(self, parked: int) -> None:
        self.settle()
        self.model.branch(Timeline.of(self.model.puzzle.resized(), parked), 0)
        self.toggle_play()

    def toggle_play(self) -> None:
        if self.clock.playing:
            self.clock.pause()
        elif self.coach.predicting:
            self.settle()
            self.coach.tell(Phrase("Your turn: make the next move on the board"), Tone.ADVICE)
        else:
            self.settle()
            self._follow_hint()
            self.clock.play()

    def step(self, direction: int) -> None:
        self.hand.let_go()
        if direction > 0:
            self._follow_hint()
        self.clock.step(direction)

    def hint(self) -> None:
        self.settle()
        self.coach.ask_hint()

    def set_predicting(self, predicting: bool) -> None:
        self.settle()
        self.coach.set_predicting(predicting)

    def undo(self) -> None:
        self.settle()
        self.model.undo()

    def redo(self) -> None:
        self.settle()
        self.model.redo()

    def restart(self) -> None:
        self.settle()
        if self.model.number or self.model.timeline.is_attempt:
            self.model.branch(Timeline.of(self.model.puzzle), 0)

    def back_to_standard(self) -> None:
        self.settle()
        parting = self.model.timeline.parting
        if parting is not None:
            standard = Timeline.of(self.model.puzzle)
            self.model.branch(standard, min(parting, self.model.number, standard.length))

    def solve_from_here(self) -> None:
        self.settle()
        self.drop_moves_ahead()
        self.toggle_play()

    def change_puzzle(self, make: Callable[[Puzzle], Puzzle]) -> None:
        """Change the puzzle, or say why not and leave everything as it is."""
        try:
            puzzle = make(self.model.puzzle)
            check_solvable(puzzle)
        except Problem as problem:
            self.settle()
            self.coach.tell(problem)
            return
        if puzzle != self.model.puzzle:
            self.settle()
            self.model.branch(Timeline.of(puzzle), 0)

    def shift_goal(self, direction: int) -> None:
        """Make the next peg the goal, passing over the one that the tower starts on."""
        puzzle = self.model.puzzle
        peg = ((puzzle.goal_peg or 0) + direction) % puzzle.pegs
        if peg == tower_peg(puzzle.start):
            peg = (peg + direction) % puzzle.pegs
        self.change_puzzle(lambda old: old.with_goal_on(peg))

    def shuffle(self) -> None:
        self.change_puzzle(lambda old: Puzzle(old.rules, shuffled(old, old.goal, random.Random()), old.goal))

    def _follow_hint(self) -> None:
        """Going on from a hint follows the hint, not the recorded move that it may be correcting."""
        if self.coach.hint and self.coach.hint.move != self.model.step.move:
            self.drop_moves_ahead()

    def drop_moves_ahead(self) -> None:
        model = self.model
        if model.number < model.timeline.last.first:
            model.branch(model.timeline.solved_from(model.number), model.number)
