"""A cup for the student who has just done the last open page of a chapter."""

from PySide6.QtCore import QObject, QRectF, QSize, QTimer
from PySide6.QtGui import QMouseEvent, QPainter

from hanoi.core.teach.assignment import chapters
from hanoi.core.teach.lesson import wording
from hanoi.scene.painting import rows
from hanoi.scene.shapes import fill_round, paint_cup, pen
from hanoi.scene.typeset import CENTRE, draw_text
from hanoi.text.language import language, tr
from hanoi.ui.features.student.student_work import StudentWork
from hanoi.ui.frame.confetti import Confetti
from hanoi.ui.frame.screen import Session
from hanoi.ui.widgets.painted import Painted

_SHOWN_MS = 5000


class _Cup(Painted):
    """It takes no key, and goes at a tap or by itself."""

    def __init__(self, session: Session, chapter: str) -> None:
        super().__init__(session.look, "chapterDone", tr("Chapter complete!"))
        self.setAccessibleDescription(chapter)
        self.setParent(session.top)
        self.resize(QSize(self.look.px(400), self.look.px(340)))
        self.move(session.top.rect().center() - self.rect().center())
        self.show()
        self.announce(f"{self.title} {chapter}")
        QTimer.singleShot(_SHOWN_MS, self, self.dismiss)
        if not session.is_still:
            Confetti(session.top, self.look)

    def dismiss(self) -> None:
        self.hide()
        self.deleteLater()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.dismiss()

    def paint(self, painter: QPainter) -> None:
        theme, px, box = self.look.theme, self.look.px, QRectF(self.rect()).adjusted(3, 3, -3, -3)
        fill_round(painter, box, px(24), theme.card, pen(theme.accent, 4))
        cup, title, chapter = rows(box.adjusted(px(20), px(24), -px(20), -px(16)), 60, 24, 16)
        paint_cup(painter, cup, True, theme)
        draw_text(painter, title, self.title, px(38), theme.ink, bold=True, align=CENTRE)
        draw_text(painter, chapter, self.accessibleDescription(), px(26), theme.accent, align=CENTRE)


class ChapterEnd(QObject):
    def __init__(self, student: StudentWork, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._student, self._session = student, session
        self._unfinished: range | None = None
        """The open page's chapter, while some of it is left to do."""
        self._seen: object = None
        student.changed.connect(self._follow)
        student.classroom.changed.connect(self._follow)

    def _follow(self) -> None:
        student, pages, board = self._student, self._student.classroom.pages, self._student.classroom.board
        place = student.is_playing, student.name, pages.index
        before, self._seen = self._seen, (place, pages.answers, pages.program, board.feedback.score)
        if before == self._seen:
            return
        chapter = next((each for each in chapters(student.lesson) if pages.index in each), None)
        is_through = chapter is None or student.lesson.is_quiz or student.is_through(chapter)
        if not (isinstance(before, tuple) and before[0] == place):
            self.close()
        elif is_through and self._unfinished and student.is_playing:
            _Cup(self._session, wording(student.lesson.pages[self._unfinished.start].chapter, language()))
        self._unfinished = None if is_through else chapter

    def close(self) -> None:
        for cup in self._session.top.findChildren(_Cup):
            cup.dismiss()
