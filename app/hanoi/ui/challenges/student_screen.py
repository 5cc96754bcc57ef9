"""A student's screen: the list of pages, or one of them. It has only its own commands, so no key can give more away."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout, QMenu, QVBoxLayout, QWidget

from hanoi.core.phrase import Phrase, excerpt
from hanoi.core.teach.assignment import allows, is_challenges, may_hint
from hanoi.core.teach.lesson import wording
from hanoi.scene.stars import paint_star
from hanoi.scene.typeset import CENTRE, draw_text, fit
from hanoi.state.storage.preferences import Preferences
from hanoi.state.student_work import StudentWork
from hanoi.text import assignments
from hanoi.text.captions import Tone
from hanoi.text.language import language, say, tr
from hanoi.ui.challenges import dialogs
from hanoi.ui.challenges.page_list import PageList
from hanoi.ui.challenges.play_area import PlayArea
from hanoi.ui.challenges.signing_in import ChoosePictureDialog, NameDialog
from hanoi.ui.commands.actions import Actions, Command
from hanoi.ui.commands.preference_commands import preference_commands
from hanoi.ui.panels.base.panel import Panel
from hanoi.ui.widgets.buttons import action_button, plain_label, text_button
from hanoi.ui.widgets.choices import MenuButton
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted


def student_commands(student: StudentWork, look: Look, owner: QWidget) -> list[Command]:
    board, player = student.classroom.board, student.classroom.player

    def while_playing(usable: Callable[[], object] = lambda: True) -> Callable[[], object]:
        return lambda: student.is_playing and usable()

    def save() -> None:
        if student.keep():
            board.tell(Phrase("Your work is kept on this computer as you go"), Tone.GOOD)

    def rename() -> None:
        dialogs.leave(student, lambda: NameDialog(student, look, owner).open(), look, owner)

    def choose_picture() -> None:
        ChoosePictureDialog(student.profile, lambda new: student.set_picture(new.student.picture), look, owner).open()

    can_hint, can_watch = (lambda: may_hint(student.lesson, student.page)), (lambda: allows(student.lesson, "answers"))
    return [
        Command(
            "next", tr("Forward in the lesson"), player.forward, ("PgDown", "Down"), while_playing(), repeats=False
        ),
        Command("previous", tr("Back in the lesson"), player.back, ("PgUp", "Up"), while_playing(), repeats=False),
        Command(
            "undo",
            tr("Undo"),
            board.undo,
            ("Ctrl+Z",),
            while_playing(lambda: board.model.can_undo),
            why_not=tr("There is nothing to undo."),
        ),
        Command(
            "redo",
            tr("Redo"),
            board.redo,
            ("Ctrl+Shift+Z", "Ctrl+Y"),
            while_playing(lambda: board.model.can_redo),
            why_not=tr("Nothing has been undone."),
        ),
        Command(
            "restart",
            tr("Start again"),
            student.start_again,
            ("Ctrl+R",),
            while_playing(lambda: student.has_moved),
            why_not=tr("This is the start."),
        ),
        Command("hint", tr("Hint"), board.hint, ("?",), while_playing(can_hint)),
        Command("solveFromHere", tr("Solve from here"), board.solve_from_here, (), while_playing(can_watch)),
        Command("save", tr("Save"), save, ("Ctrl+S",)),
        Command("rename", tr("Change name…"), rename, opens_dialog=True),
        Command(
            "secretPicture",
            tr("Choose a secret picture…"),
            choose_picture,
            enabled=lambda: student.name and not student.is_loading,
            why_not=tr("Give your name first."),
            opens_dialog=True,
        ),
        Command(
            "handIn",
            tr("Hand in"),
            partial(dialogs.hand_in, student, look, owner),
            (),
            lambda: not student.is_loading,
            why_not=tr("Your work is still being opened."),
            opens_dialog=True,
        ),
    ]


class _TopBar(Painted):
    def __init__(self, student: StudentWork, look: Look, actions: Actions, leave: Callable[[], None]) -> None:
        super().__init__(look, "studentBar", tr("Title"))
        self._student, self._actions, self._leave = student, actions, leave
        self._title, self._stars = "", 0
        self._row, self._back = QHBoxLayout(self), text_button("", "backButton")
        self._name, self._hand_in = MenuButton("nameButton", self._menu), action_button(actions["handIn"])
        self._hand_in.setObjectName("handIn")
        self._back.clicked.connect(self._go_back)
        self._row.addWidget(self._back)
        self._row.addStretch()
        self._row.addWidget(self._name)
        self._row.addWidget(self._hand_in)
        self.follow(student.changed, student.classroom.pages.changed)

    def _go_back(self) -> None:
        if self._student.shows_list:
            self._leave()
        else:
            self._student.show_list()

    def _menu(self) -> QMenu:
        return self._actions.fill(QMenu(self), "rename secretPicture handIn - language sound reduced_motion present")

    def restyle(self) -> None:
        px, margin = self.look.px, self.look.margin
        self._row.setContentsMargins(px(16), margin(10), px(16), margin(10))
        self._row.setSpacing(px(8))

    def refresh(self) -> None:
        student, of_challenges = self._student, is_challenges(self._student.lesson)
        self._title = wording(student.lesson.title, language())
        if student.shows_list:
            self._back.setText(tr("‹ Back"))
            self._stars = sum(standing.stars for standing in student.standings())
        elif of_challenges:
            self._back.setText(tr("‹ Challenges"))
            self._title = assignments.page_title(student.page, student.classroom.pages.index)
        else:
            self._back.setText(tr("‹ All pages"))
        self._name.setText(excerpt(student.name, 14).replace("&", "&&") or tr("Name"))
        self._hand_in.setVisible(student.shows_list or not of_challenges or student.hand_in_folder is not None)
        self.setAccessibleDescription(self._title)
        self.update()

    def paint(self, painter: QPainter) -> None:
        theme, px = self.look.theme, self.look.px
        painter.fillRect(self.rect(), theme.card)
        painter.fillRect(0, self.height() - 1, self.width(), 1, theme.rim)
        left, right = self._back.geometry().right() + px(12), self._name.x() - px(12)
        if self._student.shows_list and not self._student.lesson.is_quiz:
            right -= px(90)
            paint_star(painter, QPointF(right + px(18), self.height() / 2), px(16), True, theme)
            draw_text(
                painter,
                QRectF(right + px(40), 0, px(50), self.height()),
                str(self._stars),
                px(26),
                theme.ink,
                bold=True,
            )
        # In the middle of the window if it fits there.
        reach = min(self.width() / 2 - left, right - self.width() / 2)
        box = QRectF(self.width() / 2 - reach, 0, 2 * reach, self.height())
        if fit(self._title, box, px(30), bold=True).px < px(24):
            box = QRectF(left, 0, right - left, self.height())
        draw_text(painter, box, [self._title, excerpt(self._title, 30)], px(30), theme.ink, bold=True, align=CENTRE)


class StudentScreen(QWidget):
    def __init__(
        self,
        student: StudentWork,
        preferences: Preferences,
        look: Look,
        window_commands: list[Command],
        load_panel: Callable[[str], Panel],
        leave: Callable[[], None],
    ) -> None:
        super().__init__()
        self._student, self._preferences, self._look, self._load_panel = student, preferences, look, load_panel
        commands = [
            *student_commands(student, look, self),
            *window_commands,
            *preference_commands(preferences, look, self),
        ]
        signals = student.classroom.changed, student.changed, preferences.changed, look.presenting_changed
        self._actions = Actions(commands, self, student.classroom.board.settle, *signals)
        self._warning = plain_label(role="error")
        self._warning.setObjectName("warning")
        self._warning.setWordWrap(True)
        self._warning.setMargin(look.px(8))
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 0, 0, 0)
        self._column.setSpacing(0)
        self._column.addWidget(_TopBar(student, look, self._actions, leave))
        self._column.addWidget(self._warning)
        self._body, self._built_for = QWidget(), object()
        self._column.addWidget(self._body, 1)
        student.changed.connect(self._build)
        preferences.changed.connect(self._build)
        self._build()

    def _build(self) -> None:
        student, look = self._student, self._look
        self._warning.setText(say(student.warning) if student.warning else "")
        self._warning.setVisible(student.warning is not None)
        wanted = student.shows_list, student.is_loading, student.name, self._preferences.is_on("reduced_motion")
        if wanted == self._built_for:
            return
        self._built_for = wanted
        self.window().setFocus()
        self._body.hide()
        self._body.deleteLater()
        if student.is_loading:
            self._body = QWidget()
        elif student.shows_list:
            self._body = PageList(student, look)
        else:
            self._body = PlayArea(student, self._preferences, look, self._actions, self._load_panel)
        self._column.addWidget(self._body, 1)
