"""A student's screen: the list of pages, or one of them. It has only its own commands, so no key can give more away."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QIcon, QKeyEvent, QPainter
from PySide6.QtWidgets import QMenu, QVBoxLayout, QWidget

from hanoi.core.phrase import Phrase, excerpt
from hanoi.core.teach.assignment import allows, is_challenges, may_hint
from hanoi.core.teach.lesson import wording
from hanoi.core.teach.work import Work
from hanoi.scene.shapes import paint_star
from hanoi.scene.typeset import draw_text
from hanoi.state.classroom import Classroom
from hanoi.text import assignments
from hanoi.text.language import language, tr
from hanoi.text.tone import Tone
from hanoi.ui.features.student import dialogs
from hanoi.ui.features.student.chapter_end import ChapterEnd
from hanoi.ui.features.student.page_list import PageList
from hanoi.ui.features.student.play_area import PlayArea
from hanoi.ui.features.student.signing_in import ChoosePictureDialog, NameDialog, sign_in
from hanoi.ui.features.student.student_work import StudentWork
from hanoi.ui.frame.bar import TitleBar
from hanoi.ui.frame.board_commands import practice_commands
from hanoi.ui.frame.commands import Actions, Command
from hanoi.ui.frame.screen import Screen, Session, Then
from hanoi.ui.widgets.buttons import action_button
from hanoi.ui.widgets.choices import MenuButton
from hanoi.ui.widgets.fields import plain_label
from hanoi.ui.widgets.glyphs import set_glyph
from hanoi.ui.widgets.layouts import flush
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted


class StudentScreen(Screen):
    is_for_teachers = False

    def __init__(self, session: Session, work: Work, name: str, hand_in_folder: Path | None, may_leave: bool) -> None:
        """A window that was opened for a student has no way to the teacher's screen."""
        super().__init__(session)
        self._may_leave = may_leave
        assert work.lesson
        self.student = student = StudentWork(work.lesson, hand_in_folder, self)
        self.boards = [student.classroom.board]
        for signal in (student.changed, student.classroom.changed):
            signal.connect(self.changed)
        for signal in (student.changed, student.classroom.pages.changed):
            signal.connect(self.turned)
        self._chapter_end = ChapterEnd(student, session, self)
        sign_in(student, work, name, self.look, self.top)

    @property
    def classroom(self) -> Classroom | None:
        return self.student.classroom if self.student.is_playing else None

    @property
    def warning(self) -> Phrase | None:
        return self.student.warning

    def commands(self) -> list[Command]:
        student, look, top = self.student, self.look, self.top
        of_board = {command.name: command for command in practice_commands(student.classroom.board)}
        restart = of_board["restart"]._replace(run=student.start_again, needs=())
        playing = [
            of_board["undo"],
            of_board["redo"],
            restart.needing(lambda: student.has_moved, tr("This is the start.")),
            of_board["hint"].needing(lambda: may_hint(student.lesson, student.page)),
            of_board["solveFromHere"].needing(lambda: allows(student.lesson, "answers")),
        ]
        picture = Command("secretPicture", tr("Choose a secret picture…"), self._choose_picture, opens_dialog=True)
        hand_in = Command("handIn", tr("Hand in"), partial(dialogs.hand_in, student, look, top), opens_dialog=True)
        return [
            *(command.needing(lambda: student.is_playing) for command in playing),
            Command("allPages", tr("All pages"), student.show_list),
            Command("save", tr("Save"), self._save, "Ctrl+S"),
            Command("rename", tr("Change name…"), self._rename, opens_dialog=True),
            picture.needing(lambda: student.name and not student.is_loading, tr("Give your name first.")),
            hand_in.needing(lambda: not student.is_loading, tr("Your work is still being opened.")),
        ]

    def _save(self) -> None:
        if self.keep():
            self.boards[0].tell(Phrase("Your work is kept on this computer as you go"), Tone.GOOD)

    def _rename(self) -> None:
        def ask() -> None:
            NameDialog(self.student, self.look, self.top).open()

        if self.keep():
            ask()
        else:
            self.ask_about_work(ask)

    def _choose_picture(self) -> None:
        student = self.student
        ChoosePictureDialog(
            student.profile, lambda new: student.set_picture(new.student.picture), self.look, self.top
        ).open()

    def build(self, actions: Actions) -> QWidget:
        leave = self.finished.emit if self._may_leave else None
        bar = _StudentBar(self.student, self.look, actions, leave, partial(self.menu, self.top, actions))
        column = flush(QVBoxLayout(content := QWidget()), bar, *self.notices(actions))
        column.addWidget(_Body(self.student, self.session, actions), 1)
        return content

    def menu(self, parent: QWidget, actions: Actions) -> QMenu:
        return actions.fill(QMenu(parent), "rename secretPicture handIn - language sound reduced_motion present")

    def forward(self) -> None:
        if classroom := self.classroom:
            classroom.player.forward()

    def back(self) -> None:
        if classroom := self.classroom:
            classroom.player.back()

    def press(self, event: QKeyEvent) -> bool:
        return not self.student.is_playing or super().press(event)

    def catch_up(self) -> None:
        self.student.catch_up()

    def keep(self) -> bool:
        return self.student.keep()

    def ask_about_work(self, then: Then) -> None:
        dialogs.ask_about_work(self.student, then, self.look, self.top)

    def close(self) -> None:
        self._chapter_end.close()
        self.student.close()


class _Stars(Painted):
    count = 0

    def restyle(self) -> None:
        self.setFixedWidth(self.look.px(90))

    def paint(self, painter: QPainter) -> None:
        theme, px, box = self.look.theme, self.look.px, QRectF(self.rect())
        paint_star(painter, QPointF(px(18), box.center().y()), px(16), True, theme)
        draw_text(painter, box.adjusted(px(40), 0, 0, 0), str(self.count), px(26), theme.ink, bold=True)


class _StudentBar(TitleBar):
    def __init__(
        self, student: StudentWork, look: Look, actions: Actions, leave: Then | None, menu: Callable[[], QMenu]
    ) -> None:
        super().__init__(look, "studentBar", lambda: leave() if leave and student.shows_list else student.show_list())
        self._may_leave = leave is not None
        self._pages_icon = set_glyph(self.back, "views", look).icon()
        self._student, self._stars = student, _Stars(look)
        self._name, self._hand_in = MenuButton("nameButton", menu), action_button(actions["handIn"])
        set_glyph(self._hand_in, "handIn", look).setObjectName("handIn")
        self._score = plain_label(name="score")
        self.add(self._score, self._stars, self._name, self._hand_in)
        self.follow(student.changed, student.classroom.pages.changed)

    def refresh(self) -> None:
        student, of_challenges = self._student, is_challenges(self._student.lesson)
        title = wording(student.lesson.title, language())
        if student.shows_list:
            self.back.setText(tr("‹ Back"))
            standings = student.standings()
            self._stars.count = sum(standing.stars for standing in standings)
            self._score.setText(assignments.score(standings))
        elif of_challenges:
            self.back.setText(tr("Challenges"))
            title = assignments.page_title(student.page, student.classroom.pages.index)
        else:
            self.back.setText(tr("All pages"))
        self.back.setIcon(QIcon() if student.shows_list else self._pages_icon)
        self.back.setVisible(self._may_leave or not student.shows_list)
        self._stars.setVisible(student.shows_list and not student.lesson.is_quiz)
        self._score.setVisible(student.shows_list and not (student.lesson.is_quiz or of_challenges))
        self._name.setText(excerpt(student.name, 14).replace("&", "&&") or tr("Name"))
        self._hand_in.setVisible(student.shows_list or not of_challenges or student.hand_in_folder is not None)
        self.show_title(title)


class _Body(QWidget):
    """Holds the list of pages or the open one."""

    def __init__(self, student: StudentWork, session: Session, actions: Actions) -> None:
        super().__init__()
        self._student, self._session, self._actions = student, session, actions
        self._shown, self._built_for = QWidget(), object()
        self._column = flush(QVBoxLayout(self), self._shown)
        student.changed.connect(self._build)
        session.preferences.changed.connect(self._build)
        self._build()

    def _build(self) -> None:
        student, session = self._student, self._session
        if (wanted := (student.shows_list, student.is_loading, student.name, session.is_still)) == self._built_for:
            return
        self._built_for = wanted
        session.top.setFocus()
        self._shown.hide()
        self._shown.deleteLater()
        if student.is_loading:
            self._shown = QWidget()
        elif student.shows_list:
            self._shown = PageList(student, session.look)
        else:
            self._shown = PlayArea(student, session, self._actions)
        self._column.addWidget(self._shown)
