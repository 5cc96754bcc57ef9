"""The controls that choose a board's puzzle: its discs, pegs and rules."""

from collections.abc import Callable

from PySide6.QtWidgets import QHBoxLayout, QMenu, QSizePolicy

from hanoi.core.puzzle.position import PEG_NAMES, tower_peg
from hanoi.core.puzzle.puzzle import Puzzle, read_pegs, read_sizes
from hanoi.core.rules import RULES
from hanoi.state.board.board import Board
from hanoi.text import amounts
from hanoi.text.language import say, tr
from hanoi.ui.frame.commands import Actions
from hanoi.ui.panels.base.view import View
from hanoi.ui.widgets.buttons import close_button, named
from hanoi.ui.widgets.choices import MenuButton, choice_menu
from hanoi.ui.widgets.disabled import add_disabled
from hanoi.ui.widgets.fields import Stepper, ValueField, plain_label
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.pills import Pill


class PuzzleControls(View):
    def __init__(
        self,
        board: Board,
        look: Look,
        actions: Actions,
        in_menu: str = "drawRules arrange shuffle",
        suffix: str = "",
    ) -> None:
        """`in_menu` names the commands under the list of rules. `suffix` ends the names of a second board's parts."""
        super().__init__(board, look)
        self._actions, self._in_menu, model = actions, in_menu, board.model
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._discs_label = plain_label(role="soft")
        discs = ValueField(
            lambda: str(model.puzzle.sizes),
            lambda typed: board.change_puzzle(lambda old: old.resized(sizes=read_sizes(typed, old.rules))),
        )
        pegs = ValueField(
            lambda: str(model.puzzle.pegs),
            lambda typed: board.change_puzzle(lambda old: old.resized(pegs=read_pegs(typed))),
        )
        for label, field, name, title, less, more, digits in (
            (self._discs_label, discs, "discs", tr("Discs"), "fewerDiscs", "moreDiscs", 4),
            (plain_label(role="soft"), pegs, "pegs", tr("Pegs"), "fewerPegs", "morePegs", 2),
        ):
            label.setText(title)
            named(field, name + suffix, title)
            self._row.addWidget(label)
            # Only at a reset, so that playback does not wipe what is being typed.
            model.modelReset.connect(field.show_value)
            self._row.addWidget(Stepper(look, field, actions[less + suffix], actions[more + suffix], digits))
            self._row.addSpacing(4)
        self._rules = MenuButton("rulesButton" + suffix, self._rules_menu)
        self._row.addWidget(self._rules)

    def restyle(self) -> None:
        self._row.setSpacing(self.look.px(7))
        for stepper in self.findChildren(Stepper):
            stepper.restyle()
            stepper.updateGeometry()

    def refresh(self) -> None:
        self._discs_label.setText(amounts.sizes_title(self.model.puzzle.rules))
        self._rules.setText(self._rules_title())

    def _rules_title(self) -> str:
        puzzle = self.model.puzzle
        rules, src, dst = say(puzzle.rules.title), tower_peg(puzzle.start), tower_peg(puzzle.goal)
        if src is None or dst is None:
            return rules
        return tr("{rules}, {src} → {dst}", rules=rules, src=PEG_NAMES[src], dst=PEG_NAMES[dst])

    def _goal_menu(self, parent: QMenu) -> QMenu:
        puzzle = self.model.puzzle
        pegs = {name: name for peg, name in enumerate(PEG_NAMES[: puzzle.pegs]) if peg != tower_peg(puzzle.start)}
        current = "" if puzzle.goal_peg is None else PEG_NAMES[puzzle.goal_peg]
        menu = choice_menu(parent, pegs, current, self._choose_goal)
        menu.setTitle(tr("Goal peg"))
        return menu

    def _choose_goal(self, name: str) -> None:
        self.board.change_puzzle(lambda old: old.with_goal_on(PEG_NAMES.index(name)))

    def _rules_menu(self) -> QMenu:
        titles = {name: say(rules.title) for name, rules in RULES.items()}
        menu = choice_menu(self, titles, self.model.puzzle.rules.name, self._choose)
        menu.addSeparator()
        if not self.model.puzzle.discs:
            add_disabled(menu, tr("Goal peg"), tr("There are no discs."))
        elif not self.model.puzzle.rules.one_tower:
            add_disabled(menu, tr("Goal peg"), tr("The two towers change places."))
        else:
            menu.addMenu(self._goal_menu(menu))
        return self._actions.fill(menu, self._in_menu)

    def _choose(self, name: str) -> None:
        self.board.change_puzzle(lambda old: old.with_rules(RULES[name]))


def puzzle_tray(controls: PuzzleControls, look: Look, close: Callable[[], None]) -> Pill:
    closer = close_button(look, "closeTray", tr("Close"), close)
    tray = Pill(look, "puzzleTray", tr("Discs and pegs"), controls, closer)
    tray.row.insertSpacing(0, look.px(12))
    return tray


def puzzle_words(puzzle: Puzzle) -> str:
    return tr("{discs}, {pegs}", discs=amounts.discs(puzzle.discs), pegs=amounts.pegs(puzzle.pegs))
