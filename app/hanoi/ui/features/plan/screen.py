"""The board, on which a smaller tower moves whole, beside the plan's steps."""

from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from hanoi.text.language import tr
from hanoi.ui.features.plan.card import PlanCard
from hanoi.ui.features.plan.planning import Planning
from hanoi.ui.frame.bar import TitleBar
from hanoi.ui.frame.board_commands import practice_commands
from hanoi.ui.frame.board_pane import BoardPane, BoardSource
from hanoi.ui.frame.commands import Actions, Command, only
from hanoi.ui.frame.lesson_card import LessonCard
from hanoi.ui.frame.screen import PageCover, Screen, Session
from hanoi.ui.widgets.buttons import action_button
from hanoi.ui.widgets.choices import menu_button
from hanoi.ui.widgets.glyphs import set_glyph
from hanoi.ui.widgets.layouts import flush
from hanoi.ui.widgets.painted import Painted


class PlanScreen(PageCover):
    def __init__(self, session: Session, below: Screen) -> None:
        super().__init__(session, below)
        assert below.classroom
        self._lesson_room, self.planning = below.classroom, Planning(below.classroom, self)
        self.boards = [self.planning.board]
        self.planning.changed.connect(self.changed)
        self._lesson_room.board.changed.connect(self._pass_on_notice)

    def _pass_on_notice(self) -> None:
        self._lesson_room.board.pass_notice_to(self.planning.board)

    def commands(self) -> list[Command]:
        planning = self.planning
        restart = Command("restart", tr("Start again"), planning.start_again, "Ctrl+R")
        hint = Command("hint", tr("Hint"), planning.hint, "?")
        return [
            *only(practice_commands(planning.board), "undo redo"),
            restart.needing(lambda: planning.board.model.number, tr("This is the start.")),
            hint.needing(lambda: planning.may_hint and not planning.is_at_goal),
            *super().commands(),
        ]

    def build(self, actions: Actions) -> QWidget:
        look = self.look
        bar = TitleBar(look, "planBar", actions["allPages"].trigger if actions.get("allPages") else self.finished.emit)
        for name in ("undo", "restart", *(["hint"] if self.planning.may_hint else [])):
            bar.add(set_glyph(action_button(actions[name]), name, look))
        bar.lead_back_to_pages(actions)
        bar.add(menu_button(look, lambda button: self.menu(button, actions)))
        card = LessonCard(self._lesson_room, look, actions)
        column = flush(QVBoxLayout(content := QWidget()), bar, *self.notices(actions), card)
        column.addWidget(self.build_for_stage(actions), 1)
        return content

    def build_for_stage(self, actions: Actions) -> QWidget:
        planning, session = self.planning, self.session
        source = BoardSource(
            planning.board, lambda: planning.picture(session.is_still), planning.caption, (planning.changed,)
        )
        pane = BoardPane(source, self.look, lambda: 1.1 if self.look.presenting else 0.95)
        return _Halves(session, pane, PlanCard(planning, self.look, session.is_still, self.below.forward))

    def forward(self) -> None:
        if not (self.planning.may_be_shown and self.planning.forward()):
            self.below.forward()

    def back(self) -> None:
        if not (self.is_teachers and self.planning.back()):
            self.below.back()

    def close(self) -> None:
        self._lesson_room.board.changed.disconnect(self._pass_on_notice)
        self.planning.board.close()


class _Halves(Painted):
    def __init__(self, session: Session, pane: BoardPane, card: PlanCard) -> None:
        super().__init__(session.look)
        self._row = QHBoxLayout(self)
        self._row.addWidget(pane, 1)
        self._row.addWidget(card, 1)

    def restyle(self) -> None:
        self._row.setContentsMargins(0, self.look.margin(10), self.look.px(12), self.look.margin(12))
