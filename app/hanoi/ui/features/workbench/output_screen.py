"""The workbench while it holds what a program printed elsewhere. Its moves are on the classroom's own board."""

from pathlib import Path

from PySide6.QtCore import QMimeData, QTimer, Signal
from PySide6.QtWidgets import QHBoxLayout, QMenu, QVBoxLayout, QWidget

from hanoi.core.phrase import Phrase, excerpt
from hanoi.files.kinds import language_written_in
from hanoi.state.checker import Unsettled
from hanoi.state.classroom import Classroom
from hanoi.text.language import tr
from hanoi.ui.features.workbench.bars import OUTPUT, language_button
from hanoi.ui.features.workbench.halves import Halves
from hanoi.ui.features.workbench.output_form import OutputForm
from hanoi.ui.features.workbench.output_pane import OutputPane, PrintedElsewhere
from hanoi.ui.features.workbench.output_verdict import OutputVerdict
from hanoi.ui.frame.bar import TitleBar, play_bar
from hanoi.ui.frame.board_pane import BoardPane, BoardSource
from hanoi.ui.frame.cards import has_review, review_card
from hanoi.ui.frame.commands import Actions, Command
from hanoi.ui.frame.received import Received
from hanoi.ui.frame.screen import Screen, Session
from hanoi.ui.panels.counter import CounterCard
from hanoi.ui.widgets.buttons import action_button
from hanoi.ui.widgets.choices import menu_button
from hanoi.ui.widgets.layouts import flush, scroll_area

_NOT_HERE = ("views", "hideAnswers", "reveal", "predict", "program", "check")
"""The first screen's commands that need its side."""


class _Counter(CounterCard):
    def restyle(self) -> None:
        super().restyle()
        self.setFixedHeight(self.look.px(62))


class OutputScreen(Screen):
    code_wanted = Signal(str)
    """With the language."""

    def __init__(self, session: Session, below: Screen, asked: Unsettled | None) -> None:
        super().__init__(session)
        self._below, self._checker, self.boards = below, session.classroom.checker, below.boards
        self._asked = asked or (None if self._checker.shown else Unsettled())
        """What the form holds, while it is in the verdict's place."""
        self._form: OutputForm | None = None
        self._asking: Halves | None = None
        self._links = [
            (below.changed, self._follow_board),
            (self._checker.asked, self._ask),
            (self._checker.checked, self._show_verdict),
        ]
        for signal, slot in self._links:
            signal.connect(slot)

    def close(self) -> None:
        for signal, slot in self._links:
            signal.disconnect(slot)

    @property
    def classroom(self) -> Classroom:
        return self.session.classroom

    @property
    def warning(self) -> Phrase | None:
        return self._below.warning

    def _follow_board(self) -> None:
        """Once the board has another game, there is nothing left to show here."""
        self.changed.emit()
        if not (self._asked or self._checker.shown):
            self.finished.emit()

    def commands(self) -> list[Command]:
        correct = Command("correct", tr("Correct the reading…"), self._correct, "Ctrl+K")
        return [
            Command("check", tr("Check"), self._check, "F9").needing(lambda: self._asked),
            correct.needing(lambda: not self._asked),
            *(command for command in self._below.commands() if command.name not in _NOT_HERE),
        ]

    def menu(self, parent: QWidget, actions: Actions) -> QMenu:
        return actions.fill(QMenu(parent), "paste open desk - save export - language present help")

    def build(self, actions: Actions) -> QWidget:
        classroom, look, board = self.classroom, self.look, self.classroom.board
        self._bar = TitleBar(look, "programBar", self.finished.emit)
        self._buttons = {name: action_button(actions[name]) for name in ("correct", "check")}
        for name, button in self._buttons.items():
            button.setObjectName(name)
        self._buttons["check"].setProperty("role", "main")
        chooser = language_button(lambda: OUTPUT, self._choose_language, lambda: True)
        self._bar.add(chooser, *self._buttons.values(), menu_button(look, lambda button: self.menu(button, actions)))
        verdict, self._judged = OutputVerdict(self._checker, board, look), Halves(look)
        verdict.size_denied.connect(lambda: self._correct(asks_for_discs=True))
        printed = OutputPane(board, look, PrintedElsewhere(self._checker, board), self._checker.checked)
        cards = flush(QVBoxLayout(holder := QWidget()), verdict, printed)
        cards.setStretchFactor(printed, 1)
        cards.setSpacing(look.margin(8))
        self._judged.left.addWidget(scroll_area(holder))
        self._judged.right.addWidget(
            BoardPane(BoardSource.of(classroom, self.session.preferences), look, lambda: 0.84), 1
        )
        self._judged.right.addWidget(_Counter(board, look))
        self._review = review_card(classroom, look, lambda: has_review(classroom, False) and not self._asked)
        self._review.follow(self.changed)
        self._middle, self._form, self._asking = flush(QHBoxLayout(), self._judged), None, None
        self._play_bar = play_bar(board, look, actions)
        column = flush(QVBoxLayout(content := QWidget()), self._bar, *self._below.notices(actions), self._middle)
        column.addWidget(self._review)
        column.addWidget(self._play_bar)
        column.setStretchFactor(self._middle, 1)
        self._arrange()
        return content

    def _choose_language(self, language: str) -> None:
        if language != OUTPUT:
            self.code_wanted.emit(language)

    def _arrange(self) -> None:
        """The text is either judged or asked about."""
        asked, shown = self._asked, self._checker.shown
        if self._asking:
            self.top.setFocus()
            self._asking.hide()
            self._asking.deleteLater()
        self._form, self._asking = None, None
        for part in (self._judged, self._play_bar, self._buttons["correct"]):
            part.setVisible(not asked)
        if asked:
            self._form, self._asking = OutputForm(self._checker, asked, self.look), Halves(self.look)
            self._form.edited.connect(self._keep_text)
            self._form.box.given.connect(self.receive)
            self._asking.left.addWidget(self._form.box)
            self._asking.right.addWidget(scroll_area(self._form))
            self._middle.addWidget(self._asking)
            QTimer.singleShot(0, self._form, self._form.invite)
        self._buttons["check"].setVisible(bool(asked))
        source = asked.source if asked else shown.source if shown else ""
        name = excerpt(source.name, 60) if isinstance(source, Path) else ""
        self._bar.show_title(name or tr("A program's output"))
        self.changed.emit()

    def _check(self) -> None:
        if self._form:
            self._form.check()

    def _keep_text(self, asked: Unsettled) -> None:
        self._asked = asked

    def _ask(self, asked: Unsettled) -> None:
        self._asked = asked
        self._arrange()

    def _show_verdict(self) -> None:
        self._asked = None
        self._arrange()

    def _correct(self, asks_for_discs: bool = False) -> None:
        if shown := self._checker.shown:
            self._ask(Unsettled(shown.source, shown.options, shown.problem, asks_for_discs))

    def escape(self) -> bool:
        if self._asked and self._checker.shown:
            self._show_verdict()
            return True
        return super().escape()

    def forward(self) -> None:
        self._below.forward()

    def back(self) -> None:
        self._below.back()

    def can_receive(self, data: QMimeData) -> bool:
        return self._below.can_receive(data)

    def receive(self, data: Received) -> None:
        """What is typed in the form holds for output that is pasted into it."""
        if self._form and not data.paths and not language_written_in(data.text):
            self._form.box.take(data.text)
            self._form.check()
        else:
            self._below.receive(data)
