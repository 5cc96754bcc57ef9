"""The teacher's own display while the class has the stage: the notes, the next page and the time."""

from PySide6.QtCore import QCoreApplication, QEvent, QObject, QRectF, Qt, QTime, QTimer
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent, QScreen
from PySide6.QtWidgets import QHBoxLayout, QPlainTextEdit, QVBoxLayout

from hanoi.core.teach.lesson import Page, wording
from hanoi.scene.painting import columns, rows
from hanoi.scene.pegs import paint_small_board
from hanoi.scene.typeset import CENTRE, draw_block, draw_text, fit
from hanoi.state.classroom import Classroom
from hanoi.text.amounts import clock_face
from hanoi.text.language import language, tr
from hanoi.ui.features.stage.stage import Stage
from hanoi.ui.features.stage.timer_widgets import timer_words
from hanoi.ui.frame.commands import Actions
from hanoi.ui.frame.page_document import page_spans
from hanoi.ui.frame.page_number import PageNumber
from hanoi.ui.frame.screen import Session
from hanoi.ui.widgets.buttons import IconButton, action_button, named, text_button
from hanoi.ui.widgets.fields import plain_label
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted
from hanoi.ui.widgets.style import palette, style_sheet
from hanoi.ui.widgets.touch import Touch


def _page_words(page: Page) -> list[str]:
    return list(filter(None, [*(span.text for span in page_spans(page)), wording(page.question, language())]))


class _NextPage(Painted):
    def __init__(self, classroom: Classroom, look: Look) -> None:
        super().__init__(look, "nextPage", tr("Next page"))
        self._pages = classroom.pages
        self.follow(self._pages.changed)

    def _page(self) -> Page | None:
        lesson, following = self._pages.lesson, self._pages.index + 1
        return lesson.pages[following] if lesson and following < len(lesson.pages) else None

    def refresh(self) -> None:
        page = self._page()
        texts = [wording(page.title, language()), *_page_words(page)] if page else [tr("This is the last page")]
        self.setAccessibleDescription("\n".join(filter(None, texts)))
        self.update()

    def still_state(self) -> object:
        return (self._page(),)

    def paint(self, painter: QPainter) -> None:
        theme, px, box, page = self.look.theme, self.look.px, self.paint_card(painter), self._page()
        if page is None:
            draw_text(painter, box, self.accessibleDescription(), px(26), theme.soft_ink, wrap=True, align=CENTRE)
            return
        label, title, words, picture = rows(box, 8, 12, 42, 38)
        draw_text(painter, label, self.title, px(18), theme.soft_ink)
        draw_text(painter, title, wording(page.title, language()), px(28), theme.accent, bold=True, wrap=True)
        block = fit("\n".join(_page_words(page)), words, px(22), wrap=True)
        words.setHeight(block.height)
        draw_block(painter, words, block, theme.ink)
        timeline = page.board.timeline
        if page.has_tower:
            paint_small_board(painter, picture, timeline.puzzle, timeline.step(page.board.step).position, theme)


class _Times(Painted):
    def __init__(self, stage: Stage, look: Look) -> None:
        super().__init__(look, "times", tr("Time"))
        self._stage, self._cells = stage, list[tuple[str, str]]()
        ticks = QTimer(self, interval=250)
        self.follow(ticks.timeout, self._stage.timer.changed)
        ticks.start()

    def restyle(self) -> None:
        self.setFixedHeight(self.look.px(104))

    def refresh(self) -> None:
        timer = self._stage.timer
        cells = [(tr("Time"), QTime.currentTime().toString("H:mm"))]
        cells.append((tr("So far"), clock_face(self._stage.seconds_presented)))
        cells += [(tr("Timer"), timer_words(timer))] if timer.is_shown else []
        if cells != self._cells:
            self._cells = cells
            self.setAccessibleDescription("; ".join(f"{name}: {value}" for name, value in cells))
            self.update()

    def paint(self, painter: QPainter) -> None:
        theme, px = self.look.theme, self.look.px
        boxes = columns(self.paint_card(painter), *[1] * len(self._cells))
        for (name, value), box in zip(self._cells, boxes, strict=True):
            label, figure = rows(box.adjusted(px(4), 0, -px(4), 0), 1, 2)
            draw_text(painter, label, name, px(18), theme.soft_ink, align=CENTRE)
            draw_text(painter, figure, value, px(44), theme.ink, bold=True, align=CENTRE)


class NotesWindow(Painted):
    def __init__(self, session: Session, stage: Stage, actions: Actions) -> None:
        classroom, look = session.classroom, Look()
        look.theme = session.look.theme
        super().__init__(look, "presenterView", tr("Teacher's notes"))
        look.setParent(self)
        self._pages, self._stage_window = classroom.pages, session.top
        self.setWindowTitle(self.title)
        self.setWindowFlag(Qt.WindowType.WindowDoesNotAcceptFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        # Some desktops give it the keys all the same.
        self.addActions(list(actions))
        self._heading, self._notes = plain_label(role="large"), QPlainTextEdit()
        self._heading.setWordWrap(True)
        named(self._notes, "pageNotes", self.title)
        self._notes.setReadOnly(True)
        self._notes.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._notes.setPlaceholderText(tr("This page has no notes"))
        swapper, closer = text_button(tr("Swap the displays"), "swapDisplays"), text_button(tr("Close"), "closeNotes")
        swapper.clicked.connect(session.presenter.swap)
        closer.clicked.connect(self.close)
        frame, body, left, right, foot = QVBoxLayout(self), QHBoxLayout(), QVBoxLayout(), QVBoxLayout(), QHBoxLayout()
        left.addWidget(self._heading)
        left.addWidget(self._notes, 1)
        right.addWidget(_Times(stage, look))
        right.addWidget(_NextPage(classroom, look), 1)
        body.addLayout(left, 11)
        body.addLayout(right, 9)
        foot.addWidget(IconButton(look, "back", "round", actions["previous"]))
        foot.addWidget(PageNumber(classroom.pages, look))
        foot.addWidget(IconButton(look, "forward", "main", actions["next"]))
        foot.addStretch()
        for button in (action_button(actions["blank"]), swapper, closer):
            foot.addWidget(button)
        frame.addLayout(body, 1)
        frame.addLayout(foot)
        self._frame = frame
        self.follow(self._pages.changed)
        self.create()
        self.windowHandle().installEventFilter(self)
        Touch(self, look)

    def show_on(self, screen: QScreen) -> None:
        self.windowHandle().setScreen(screen)
        self.setGeometry(screen.geometry())
        # `showFullScreen` would also ask for the focus.
        self.setWindowState(Qt.WindowState.WindowFullScreen)
        self.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return isinstance(event, QKeyEvent) and QCoreApplication.sendEvent(self._stage_window.windowHandle(), event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.look.fit_window(self.size())

    def restyle(self) -> None:
        px = self.look.px
        self._frame.setContentsMargins(px(24), px(20), px(24), px(16))
        self._frame.setSpacing(px(14))
        notes = f"QPlainTextEdit#pageNotes {{ font-size: {px(28)}px; padding: {px(12)}px; }}"
        self.setStyleSheet(style_sheet(self.look) + notes)
        self.setPalette(palette(self.look.theme))

    def refresh(self) -> None:
        if not (page := self._pages.page):
            return
        answer = wording(page.answer, language())
        notes = [wording(page.notes, language()), tr("Answer: {answer}", answer=answer) if answer else ""]
        self._heading.setText(wording(page.title, language()))
        if (text := "\n\n".join(filter(None, notes))) != self._notes.toPlainText():
            self._notes.setPlainText(text)

    def paint(self, painter: QPainter) -> None:
        painter.fillRect(QRectF(self.rect()), self.look.theme.ground)
