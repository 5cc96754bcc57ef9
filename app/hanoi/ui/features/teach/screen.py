"""The teacher's screen: the board between its bars, with the panels beside it."""

import sys
from collections.abc import Sequence

from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QHBoxLayout, QMenu, QVBoxLayout, QWidget

from hanoi.core.phrase import Phrase
from hanoi.lazy import on_first_use
from hanoi.state.classroom import Classroom
from hanoi.text.language import tr
from hanoi.ui.features.teach import receiving
from hanoi.ui.features.teach.commands import board_commands, file_commands, lesson_commands
from hanoi.ui.features.teach.side import Side
from hanoi.ui.features.teach.top_bar import TopBar
from hanoi.ui.frame.bar import play_bar
from hanoi.ui.frame.board_pane import BoardPane, BoardSource
from hanoi.ui.frame.cards import InPlaceOfTower, TreeUnderBoard, has_result, has_review, review_card
from hanoi.ui.frame.commands import Actions, Command
from hanoi.ui.frame.received import Received, has_text_or_files
from hanoi.ui.frame.screen import Feature, Screen, Session, Then
from hanoi.ui.widgets.layouts import flush
from hanoi.ui.widgets.on_demand import OnDemand

with on_first_use():
    from hanoi.ui.features.teach import banner, menu, saving
    from hanoi.ui.frame import lesson_card


class TeachScreen(Screen):
    def __init__(self, session: Session, features: Sequence[Feature]) -> None:
        super().__init__(session)
        self._features, self._document, self.boards = features, session.document, [session.classroom.board]
        for part in (session.classroom, session.document):
            part.changed.connect(self.changed)
        session.classroom.pages.changed.connect(self.turned)
        session.document.no_safe_copy.connect(self.ask_about_work)
        session.document.changed_elsewhere.connect(self._ask_about_changed_file)
        if sys.platform == "darwin":
            receiving.FinderFiles(session)

    @property
    def classroom(self) -> Classroom:
        return self.session.classroom

    @property
    def has_notes(self) -> bool:
        return self.classroom.pages.lesson is not None

    @property
    def warning(self) -> Phrase | None:
        return self._document.warning

    def _ways_in(self) -> list[Command]:
        return [command for feature in self._features for command in feature.commands()]

    def commands(self) -> list[Command]:
        session = self.session
        title = tr("Paste a program or its output")
        paste = Command("paste", title, self._paste_or_ask, "Ctrl+V", repeats=False, opens_dialog=True)
        return [*board_commands(session), *lesson_commands(session), *file_commands(session), paste, *self._ways_in()]

    def _paste_or_ask(self) -> None:
        if not self.paste():
            self.classroom.checker.ask_for_text()

    def build(self, actions: Actions) -> QWidget:
        classroom, look, preferences = self.classroom, self.look, self.session.preferences
        pane = BoardPane(BoardSource.of(classroom, preferences), look, self._caption_scale)
        pane.celebrate(lambda: not self.session.is_still)
        pane.column.addWidget(TreeUnderBoard(classroom.board, look, pane, lambda: True), 1)
        pane.column.addWidget(review_card(classroom, look, lambda: self._has_review() and not self._is_crowded()))
        card = OnDemand(
            look,
            lambda: classroom.pages.page,
            lambda: lesson_card.LessonCard(classroom, look, actions),
            classroom.changed,
        )
        beside = review_card(classroom, look, lambda: self._has_review() and self._is_crowded(), is_tall=True)
        top_bar = TopBar(classroom.board, look, actions, lambda button: self.menu(button, actions))
        centre = flush(QVBoxLayout(), *self.notices(actions), card, pane)
        centre.addWidget(InPlaceOfTower(classroom.pages, look, pane), 1)
        middle = flush(QHBoxLayout(), centre, Side(classroom, preferences, look, actions, beside))
        column = flush(QVBoxLayout(content := QWidget()), top_bar, middle, play_bar(classroom.board, look, actions))
        centre.setStretchFactor(pane, 1)
        middle.setStretchFactor(centre, 1)
        column.setStretchFactor(middle, 1)
        return content

    def _caption_scale(self) -> float:
        if self.classroom.pages.lesson:
            return 0.84
        return 0.9 if self.look.is_short else 1

    def _has_review(self) -> bool:
        return has_review(self.classroom, has_result(self.classroom))

    def _is_crowded(self) -> bool:
        """Whether a lesson's words over the board leave no room under it."""
        return self.classroom.pages.lesson is not None and self.top.height() < self.look.px(800)

    def notices(self, actions: Actions) -> list[QWidget]:
        jobs, document, look = self.classroom.jobs, self._document, self.look
        own = OnDemand(
            look,
            lambda: jobs.running or document.warning or (document.offering and not look.presenting),
            lambda: banner.Banner(jobs, document, actions["restore"], look),
            jobs.changed,
            document.changed,
        )
        return [own, *(notice for feature in self._features for notice in feature.notices(actions))]

    def menu(self, parent: QWidget, actions: Actions) -> QMenu:
        return menu.main_menu(parent, actions, self.session, [command.name for command in self._ways_in()])

    def forward(self) -> None:
        self.classroom.player.forward()

    def back(self) -> None:
        self.classroom.player.back()

    def can_receive(self, data: QMimeData) -> bool:
        return has_text_or_files(data)

    def receive(self, data: Received) -> None:
        receiving.receive(self.session, data)

    def keep(self) -> bool:
        return self._document.set_aside()

    def ask_about_work(self, then: Then) -> None:
        saving.ask_about_unsaved(self._document, then, self.look, self.top)

    def _ask_about_changed_file(self, then: Then | None) -> None:
        saving.ask_about_changed_file(self._document, then, self.look, self.top)

    def close(self) -> None:
        self.classroom.jobs.cancel_all()
