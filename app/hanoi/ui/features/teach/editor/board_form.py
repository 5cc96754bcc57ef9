"""The editor's form for a page's board. It works on a board of its own, which does any search that is needed."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal

from hanoi.core.numbers import digits
from hanoi.core.phrase import Problem
from hanoi.core.puzzle.puzzle import Puzzle, read_pegs, read_sizes, read_step
from hanoi.core.rules import RULES
from hanoi.core.solve.planner import check_solvable
from hanoi.core.teach.lesson import BoardSnapshot, Page
from hanoi.core.teach.panels import PANELS
from hanoi.state.board.board import Board
from hanoi.state.jobs import Jobs
from hanoi.text.language import say, tr
from hanoi.text.moments import stride_names
from hanoi.ui.features.teach.arrange import ArrangeDialog
from hanoi.ui.features.teach.editor.forms import Form
from hanoi.ui.widgets.buttons import text_button
from hanoi.ui.widgets.choices import Chooser, MenuButton, choice_menu
from hanoi.ui.widgets.fields import ValueField
from hanoi.ui.widgets.look import Look


class BoardForm(Form):
    board_set = Signal(object)

    def __init__(self, in_window: BoardSnapshot, look: Look) -> None:
        super().__init__(look)
        self._board = board = Board(in_window, Jobs(self), self)
        model = board.model
        self._discs = self._field(lambda: model.puzzle.sizes, self._set_discs)
        self._pegs = self._field(lambda: model.puzzle.pegs, self._set_pegs)
        self._step = self._field(
            lambda: model.number, lambda typed: board.seek(read_step(typed, model.timeline.length))
        )
        titles = {name: say(rules.title) for name, rules in RULES.items()}
        self._rules = MenuButton(
            "pageRules", lambda: choice_menu(self, titles, model.puzzle.rules.name, partial(self._try, self._set_rules))
        )
        views = {name: say(entry.title) for name, entry in PANELS.items()}
        self._view = Chooser("pageView", views, lambda: board.open_panel(self._view.choice))
        self._stride = Chooser("pageStride", stride_names(), lambda: board.choose_stride(self._stride.choice))
        self._stride.setAccessibleName(tr("Step by"))
        arrange, take = text_button(tr("Start and goal…")), text_button(tr("Use the window's board"))
        arrange.clicked.connect(lambda: ArrangeDialog(board, look, self).open())
        take.clicked.connect(lambda: board.show(in_window))
        for button in (arrange, take):
            button.setAccessibleName(button.text())
        self.add_row(tr("Discs"), pageDiscs=self._discs)
        self.add_row(tr("Pegs"), pagePegs=self._pegs)
        self.add_row(tr("Rules"), pageRules=self._rules, pageEnds=arrange)
        self.add_row(tr("Begins at step"), pageStep=self._step, useBoard=take)
        self.add_row(tr("View"), pageView=self._view, pageStride=self._stride)
        board.changed.connect(self._on_change)

    def _field(self, value: Callable[[], int], enter: Callable[[str], None]) -> ValueField:
        return ValueField(lambda: digits(value()), partial(self._try, enter))

    def _try(self, enter: Callable[[str], None], typed: str) -> None:
        try:
            enter(typed)
        except Problem as problem:
            self.refused.emit(problem)

    def _set_puzzle(self, puzzle: Puzzle) -> None:
        check_solvable(puzzle)
        self._board.change_puzzle(lambda _old: puzzle)

    def _set_discs(self, typed: str) -> None:
        puzzle = self._board.model.puzzle
        self._set_puzzle(puzzle.resized(sizes=read_sizes(typed, puzzle.rules)))

    def _set_pegs(self, typed: str) -> None:
        self._set_puzzle(self._board.model.puzzle.resized(pegs=read_pegs(typed)))

    def _set_rules(self, name: str) -> None:
        self._set_puzzle(self._board.model.puzzle.with_rules(RULES[name]))

    def _on_change(self) -> None:
        for field in (self._discs, self._pegs, self._step):
            field.show_value()
        self._rules.setText(say(self._board.model.puzzle.rules.title))
        self._view.show_choice(self._board.snapshot.panel)
        self._stride.show_choice(self._board.model.stride)
        self._stride.setVisible(PANELS[self._board.panel].board_look == "calls")
        if not self._board.model.busy:
            self.board_set.emit(self._board.snapshot)

    def fill(self, page: Page) -> None:
        self._board.replace(page.board, (), [])
