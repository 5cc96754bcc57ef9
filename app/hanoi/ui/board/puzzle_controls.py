"""The controls that choose a board's puzzle: its discs, pegs and rules."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QAction, QPainter
from PySide6.QtWidgets import QHBoxLayout, QMenu, QSizePolicy

from hanoi.core.puzzle.position import PEG_NAMES, tower_peg
from hanoi.core.puzzle.puzzle import read_pegs, read_sizes
from hanoi.core.rules import RULES
from hanoi.scene.shapes import fill_round, pen
from hanoi.state.board.board import Board
from hanoi.text import amounts
from hanoi.text.language import say, tr
from hanoi.ui.commands.actions import Actions
from hanoi.ui.widgets.buttons import IconButton, plain_label
from hanoi.ui.widgets.choices import MenuButton, choice_menu
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.value_field import ValueField
from hanoi.ui.widgets.view import View


class _Stepper(View):
    def __init__(self, board: Board, look: Look, field: ValueField, less: QAction, more: QAction, digits: int) -> None:
        super().__init__(board, look)
        self.field, self._digits = field, digits
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        for widget in (IconButton(look, "minus", "bare", less), field, IconButton(look, "plus", "bare", more)):
            row.addWidget(widget)
        self.model.modelReset.connect(field.show_value)
        field.show_value()

    def restyle(self) -> None:
        self.field.setFixedWidth(max(self.look.target, self.look.px(13 * self._digits + 10)))

    def refresh(self) -> None:
        """The field follows the model's resets instead, so that playback does not wipe what is being typed."""

    def still_state(self) -> object:
        return ()

    def paint(self, painter: QPainter) -> None:
        theme = self.look.theme
        fill_round(
            painter,
            QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5),
            self.look.px(10),
            theme.ground,
            pen(theme.rim, 1),
        )


class PuzzleControls(View):
    def __init__(
        self,
        board: Board,
        look: Look,
        actions: Actions,
        in_menu: tuple[str, ...] = ("drawRules", "arrange", "shuffle"),
        suffix: str = "",
    ) -> None:
        """`in_menu` names the commands under the list of rules. `suffix` ends the names of a second board's parts."""
        super().__init__(board, look)
        self._in_menu, model = [actions[name] for name in in_menu], board.model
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
            field.setObjectName(name + suffix)
            field.setProperty("role", "value")
            field.setAccessibleName(title)
            self._row.addWidget(label)
            self._row.addWidget(_Stepper(board, look, field, actions[less + suffix], actions[more + suffix], digits))
            self._row.addSpacing(4)
        self._rules = MenuButton("rulesButton" + suffix, self._rules_menu)
        self._row.addWidget(self._rules)

    def restyle(self) -> None:
        self._row.setSpacing(self.look.px(7))
        for stepper in self.findChildren(_Stepper):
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
        menu.setEnabled(puzzle.discs > 0 and puzzle.rules.one_tower)
        return menu

    def _choose_goal(self, name: str) -> None:
        self.board.change_puzzle(lambda old: old.with_goal_on(PEG_NAMES.index(name)))

    def _rules_menu(self) -> QMenu:
        titles = {name: say(rules.title) for name, rules in RULES.items()}
        menu = choice_menu(self, titles, self.model.puzzle.rules.name, self._choose)
        menu.addSeparator()
        menu.addMenu(self._goal_menu(menu))
        menu.addActions(self._in_menu)
        return menu

    def _choose(self, name: str) -> None:
        self.board.change_puzzle(lambda old: old.with_rules(RULES[name]))
