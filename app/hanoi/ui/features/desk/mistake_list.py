"""The class's common mistakes, which the teacher sees first."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout, QPlainTextEdit, QSizePolicy, QVBoxLayout, QWidget

from hanoi.core.phrase import Problem, excerpt
from hanoi.core.teach.lesson import wording
from hanoi.core.teach.versions import asked_on
from hanoi.files.decision_log import Decision
from hanoi.judge.marking.mark_book import Grade, MarkBook
from hanoi.judge.marking.mistakes import CommonMistake
from hanoi.judge.marking.rulings import Kind
from hanoi.scene.painting import rows
from hanoi.scene.shapes import fill_round
from hanoi.scene.typeset import CENTRE, draw_text
from hanoi.text import amounts, marks
from hanoi.text.language import language, say, tr
from hanoi.ui.features.desk.desk import Desk
from hanoi.ui.features.desk.viewing import Viewing
from hanoi.ui.features.desk.work_pane import LONGEST_COMMENT
from hanoi.ui.widgets.buttons import Tile, named, text_button
from hanoi.ui.widgets.dialogs import Dialog
from hanoi.ui.widgets.fields import plain_label
from hanoi.ui.widgets.layouts import flush, scroll_area
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted

_AT_FIRST, _MOST_NAMED = 12, 6


def _about(book: MarkBook, kind: Kind, mistake: CommonMistake, value: object) -> Decision:
    return Decision(kind, mistake.key, value, asked_on(book.lesson.pages[mistake.page]))


class _GroupDialog(Dialog):
    """The teacher's word to everyone who made one mistake."""

    def __init__(self, desk: Desk, book: MarkBook, mistake: CommonMistake, look: Look, parent: QWidget) -> None:
        super().__init__(tr("Comment"), "groupDialog", look, parent, 760, 380)
        self._desk, self._about = desk, partial(_about, book, Kind.GROUP_COMMENT, mistake)
        self.add_text(say(mistake.title), "large")
        self.add_text(tr("It goes on the sheet of everyone who did this."), "soft")
        self._text = named(QPlainTextEdit(book.group_comment(mistake.key, mistake.page)), "groupComment", tr("Comment"))
        self._text.setTabChangesFocus(True)
        self._text.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.column.addWidget(self._text, 1)
        self.finish(tr("Save"))
        self._text.setFocus()

    def apply(self) -> None:
        if len(text := self._text.toPlainText().strip()) > LONGEST_COMMENT:
            raise Problem(
                "“{typed}” is too long: the most is {most:,} characters", typed=excerpt(text), most=LONGEST_COMMENT
            )
        self._desk.decide(self._about(text or None))


class _MistakeTile(Tile):
    def __init__(self, look: Look, name: str, count: int, title: str, note: str, show: Callable[[], object]) -> None:
        self._count, self._title, self._note = count, title, note
        title = tr("{name}: {summary}", name=amounts.students(self._count), summary=self._title)
        super().__init__(look, name, title, note, show)
        self.setToolTip(tr("Show the class an example"))

    def sizeHint(self) -> QSize:
        return QSize(self.look.px(200), self.look.px(84))

    def paint(self, painter: QPainter, box: QRectF) -> None:
        theme, px = self.look.theme, self.look.px
        self.paint_ground(painter, box)
        badge = QRectF(box.left() + px(12), box.center().y() - px(27), px(54), px(54))
        fill_round(painter, badge, px(27), theme.accent)
        draw_text(
            painter,
            badge.adjusted(px(4), 0, -px(4), 0),
            str(self._count),
            px(28),
            theme.on_accent,
            bold=True,
            align=CENTRE,
        )
        title, note = rows(box.adjusted(px(80), px(4), -px(10), -px(6)), 64, 36)
        draw_text(painter, title, self._title, px(22), theme.ink, bold=True, wrap=True)
        notes = [excerpt(self._note, most) for most in range(90, 10, -4)]
        draw_text(painter, note, list(notes), px(17), theme.soft_ink, least=px(17))


class MistakeList(Painted):
    def __init__(self, desk: Desk, viewing: Viewing, look: Look, show: Callable[[CommonMistake], None]) -> None:
        super().__init__(look, "mistakes", tr("Common mistakes"))
        self._desk, self._viewing, self._show, self._most = desk, viewing, show, _AT_FIRST
        self._built_for: object = None
        self._advice, self._area = plain_label(role="soft", name="mistakesNote", wraps=True), scroll_area(QWidget())
        flush(QVBoxLayout(self), plain_label(self.title, "large"), self._advice, self._area).setSpacing(look.margin(8))
        self.follow(viewing.changed)

    def _note(self, book: MarkBook, mistake: CommonMistake) -> str:
        page = book.lesson.pages[mistake.page]
        students = [] if self._viewing.hides_names else self._desk.students_with(mistake.students[:_MOST_NAMED])
        names = tr(", ").join(each.person.name for each in students) + (
            "…" if mistake.students[_MOST_NAMED:] and students else ""
        )
        title = excerpt(marks.title_of(page, mistake.page), 22) if len(book.asked_pages) > 1 else ""
        return "  ·  ".join(filter(None, (title if not title.isdigit() else tr("Page {number}", number=title), names)))

    def _accept(self, book: MarkBook, mistake: CommonMistake) -> None:
        if mistake.answer:
            self._desk.decide(_about(book, Kind.ACCEPT, mistake, mistake.answer))
        else:
            points, students = book.lesson.pages[mistake.page].points, self._desk.students_with(mistake.students)
            self._desk.decide(*(self._desk.about(Kind.MARK, each, mistake.page, [points, points]) for each in students))

    def _can_accept(self, mistake: CommonMistake) -> bool:
        """An answer may be right after all, and so may a program that the app could not judge in full."""
        example = self._desk.students_with(mistake.students[:1])
        return bool(mistake.answer) or any(
            each.marks[mistake.page].grade is Grade.UNMARKED for each in example if not mistake.played
        )

    def _row(self, book: MarkBook, number: int, mistake: CommonMistake) -> QHBoxLayout:
        row = QHBoxLayout()
        title = say(mistake.title)
        for student in self._desk.students_with(mistake.students[:1]) if self._viewing.hides_names else ():
            title = self._viewing.disguise(student).text(title)
        tile = _MistakeTile(
            self.look,
            f"mistake{number}",
            len(mistake.students),
            title,
            self._note(book, mistake),
            partial(self._show, mistake),
        )
        row.addWidget(tile, 1)
        if self._can_accept(mistake):
            row.addWidget(text_button(tr("Accept"), f"accept{number}", "side", partial(self._accept, book, mistake)))
        text = tr("✓ Comment") if book.group_comment(mistake.key, mistake.page) else tr("Comment")
        row.addWidget(
            text_button(
                text,
                f"comment{number}",
                "side",
                lambda: _GroupDialog(self._desk, book, mistake, self.look, self).open(),
            )
        )
        return row

    def _accepted_row(self, book: MarkBook, decision: Decision, index: int) -> QHBoxLayout:
        row, answer = QHBoxLayout(), excerpt(wording(decision.value, language()), 40)
        row.addWidget(
            plain_label(tr("Page {number}: you accepted “{answer}”", number=index + 1, answer=answer), wraps=True), 1
        )
        row.addWidget(
            text_button(tr("Undo"), "takeBack", "side", partial(self._desk.decide, decision._replace(value=None)))
        )
        return row

    def _show_more(self) -> None:
        self._most += 2 * _AT_FIRST
        self.refresh()

    def refresh(self) -> None:
        desk, book = self._desk, self._desk.book
        if book is None or desk.is_grouping:
            return
        mistakes = desk.mistakes[: self._most]
        accepted = [(each, index) for index in book.asked_pages for each in book.rulings.accepted(index)]
        shown = [(say(each.title), each.students, self._note(book, each), self._can_accept(each)) for each in mistakes]
        comments = [book.group_comment(each.key, each.page) for each in mistakes]
        self.setAccessibleDescription("\n".join(f"{amounts.students(len(who))}: {title}" for title, who, _, _ in shown))
        advice = tr("Tap one to show the class an example, with no name on it.")
        if not mistakes:
            advice = (
                tr("Being judged…") if book.waiting else tr("There are none. Tap a mark to see that student's work.")
            )
        self._advice.setText(
            advice
            if any(each.path for each in book.students)
            else tr("No work has come yet. It will appear here as it arrives.")
        )
        if (wanted := (shown, comments, accepted, len(desk.mistakes))) == self._built_for:
            return
        self._built_for, place = wanted, self._area.verticalScrollBar().value()
        column = flush(QVBoxLayout(sheet := QWidget()))
        column.setSpacing(self.look.px(8))
        for number, mistake in enumerate(mistakes, 1):
            column.addLayout(self._row(book, number, mistake))
        if len(desk.mistakes) > len(mistakes):
            column.addWidget(text_button(tr("Show more"), "moreMistakes", "link", self._show_more))
        for decision, index in accepted:
            column.addLayout(self._accepted_row(book, decision, index))
        column.addStretch()
        # The button that was pressed may be in the old sheet, so that must outlive this call.
        self._area.takeWidget().deleteLater()
        self._area.setWidget(sheet)
        sheet.setAutoFillBackground(False)
        self._area.verticalScrollBar().setValue(place)
