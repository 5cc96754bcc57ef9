"""A student's work on one page: what they did in words, their code, and their moves on the board."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtGui import QColor, QResizeEvent, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QTextEdit, QVBoxLayout

from hanoi.files.kinds import language_of
from hanoi.judge.marking.items import Item
from hanoi.judge.marking.mark_book import StudentMarks
from hanoi.scene.syntax import coloured
from hanoi.scene.theme import blend
from hanoi.scene.typeset import font
from hanoi.text.language import tr
from hanoi.ui.features.desk.anonymous import LEXERS
from hanoi.ui.features.desk.viewing import Viewing
from hanoi.ui.frame.board_pane import BoardPane, BoardSource
from hanoi.ui.frame.commands import Actions
from hanoi.ui.frame.page_picture import PagePicture
from hanoi.ui.widgets.buttons import IconButton, PlayButton, action_button, named
from hanoi.ui.widgets.layouts import flush
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted

_LINES_AROUND, _LONGEST_LINE = 150, 300
"""More would be slow to lay out. The workbench shows all of a program."""
_SIDE_BY_SIDE = 720
"""The width from which the code goes beside the board, and not over it."""


def shown_text(item: Item, student: StudentMarks, viewing: Viewing) -> str:
    if not viewing.is_anonymous:
        return item.text
    return viewing.disguise(student).code(item.text, language_of(item.program.name, item.text) if item.program else "")


class _Listing(QTextEdit):
    def __init__(self, look: Look, is_large: bool) -> None:
        super().__init__()
        self._look, self._marked = look, 0
        self._shown: object = None
        named(self, "studentsCode", tr("Code"))
        self.setReadOnly(True)
        self.setTabChangesFocus(True)
        self.setMinimumSize(1, 1)
        # A class can't scroll sideways to the end of the faulty line.
        self.setLineWrapMode(QTextEdit.LineWrapMode.WidgetWidth if is_large else QTextEdit.LineWrapMode.NoWrap)

    def show_text(self, text: str, lexer: str, line: int | None, is_marked: bool, px: int) -> None:
        if (shown := (text, line, is_marked, px)) == self._shown:
            return
        self._shown, theme, lines = shown, self._look.theme, text.rstrip().expandtabs(4).split("\n")
        first = max(0, (line or 0) - _LINES_AROUND)
        part = "\n".join(each[:_LONGEST_LINE] for each in lines[first : first + 2 * _LINES_AROUND])
        self.clear()
        cursor, style, lit = QTextCursor(self.document()), QTextCharFormat(), QTextBlockFormat()
        style.setFont(font(px, code=True))
        lit.setBackground(blend(theme.card, theme.bad, 0.18))
        cursor.beginEditBlock()
        for number, spans in enumerate(coloured(part, lexer, theme), first + 1):
            is_wrong = is_marked and number == line
            if number > first + 1:
                cursor.insertBlock()
            cursor.setBlockFormat(lit if is_wrong else QTextBlockFormat())
            gutter = f"{number:{len(str(len(lines)))}}{'▶' if is_wrong else ' '} "
            for piece, ink in ((gutter, theme.bad if is_wrong else theme.soft_ink), *((s.text, s.ink) for s in spans)):
                style.setForeground(QColor(ink or theme.ink))
                cursor.insertText(piece, style)
        cursor.endEditBlock()
        self._marked = max(0, (line or 0) - first - 1)
        QTimer.singleShot(0, self, self._centre)

    def _centre(self) -> None:
        box = self.document().documentLayout().blockBoundingRect(self.document().findBlockByNumber(self._marked))
        self.verticalScrollBar().setValue(round(box.center().y() - self.viewport().height() * 0.6))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._centre()


class WorkView(Painted):
    def __init__(
        self, viewing: Viewing, look: Look, actions: Actions, is_still: Callable[[], bool], is_large: bool
    ) -> None:
        super().__init__(look)
        self._viewing, self._is_large, exhibit = viewing, is_large, viewing.exhibit
        self._texts: tuple[object, str] = None, ""
        source = BoardSource(
            exhibit.board,
            lambda: exhibit.picture(is_still()),
            lambda: exhibit.caption(self._is_explained),
            (exhibit.changed, viewing.changed),
        )
        self._listing, self._pane = _Listing(look, is_large), BoardPane(source, look, lambda: 1.05 if is_large else 0.8)
        self._play, self._step_through = (
            PlayButton(look, "round", actions["play"]),
            action_button(actions["stepThrough"]),
        )
        self._steps = [IconButton(look, "back", "round", actions["back"]), self._play]
        self._steps.append(IconButton(look, "forward", "round", actions["forward"]))
        buttons = QHBoxLayout()
        buttons.setSpacing(look.px(6))
        buttons.addStretch()
        for button in (*self._steps, self._step_through):
            buttons.addWidget(button)
        buttons.addStretch()
        self._pane.column.addLayout(buttons)
        self._halves = flush(QVBoxLayout(self))
        self._halves.addWidget(self._listing, 6)
        self._halves.addWidget(self._pane, 5)
        self._picture = PagePicture(
            lambda: shown[1].result.page if (shown := viewing.shown) else None, look, viewing.changed
        )
        self._halves.addWidget(self._picture, 5)
        self.follow(viewing.changed, exhibit.changed, exhibit.board.changed)

    @property
    def _is_explained(self) -> bool:
        return self._viewing.example is None or self._viewing.example.is_explained

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def _arrange(self, has_code: bool) -> None:
        is_wide = self.width() >= self.look.px(_SIDE_BY_SIDE) or self.look.is_short
        self._halves.setDirection(QBoxLayout.Direction.LeftToRight if is_wide else QBoxLayout.Direction.TopToBottom)
        self._halves.setSpacing(self.look.px(8) if is_wide else 0)
        self._halves.setStretchFactor(self._listing, 7 if is_wide else 3)
        self._pane.lines[1].setVisible(self._is_large or not has_code)
        self._listing.setVisible(has_code)

    def restyle(self) -> None:
        self.refresh()

    def refresh(self) -> None:
        viewing, played = self._viewing, self._viewing.exhibit.played
        if not (shown := viewing.shown):
            return
        student, mark = shown
        item, finding = mark.findings[0] if mark.findings else (None, None)
        if item and finding and item.text:
            lexer = LEXERS.get(language_of(item.program.name, item.text), "text") if item.program else "text"
            px = max(self.look.px(22), self.window().height() // 30 + 1) if self._is_large else self.look.px(16)
            line = finding.source_line if item.program else finding.line
            self._listing.show_text(self._text(item, student), lexer, line, self._is_explained, px)
        self._arrange(bool(item and item.text))
        page = mark.result.page
        self._pane.setVisible(played is not None or (page.has_tower and not mark.items))
        self._picture.setVisible(bool(page.picture))
        self._step_through.setVisible(self._step_through.isEnabled())
        for button in self._steps:
            button.setVisible(played is not None)
        self._play.show_playing(viewing.exhibit.board.clock.playing)

    def _text(self, item: Item, student: StudentMarks) -> str:
        wanted = item, self._viewing.is_anonymous
        if wanted != self._texts[0]:
            self._texts = wanted, shown_text(item, student, self._viewing)
        return self._texts[1]
