"""The strip that shows long work with a way to cancel it, gives a warning, or offers unsaved work back."""

from pathlib import Path

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QAction, QPainter, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from hanoi.core.phrase import Problem
from hanoi.lazy import on_first_use
from hanoi.scene.shapes import fill_round
from hanoi.scene.typeset import draw_text, fit
from hanoi.state.jobs import Jobs
from hanoi.state.storage.document import Document
from hanoi.text.language import say, tr
from hanoi.ui.widgets.buttons import close_button, text_button
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted

with on_first_use():
    from hanoi.ui.features.teach import copies


_TEXT_PX = 18
_AFTER_FIRST_PAINT_MS = 100
"""Reading a copy loads the file reader, which the first picture should not wait for."""


class Banner(Painted):
    def __init__(self, jobs: Jobs, document: Document, choose_copy: QAction, look: Look) -> None:
        super().__init__(look, "banner", tr("Note"))
        self._jobs, self._document, self._choose_copy = jobs, document, choose_copy
        self._text, self._buttons = "", list[QWidget]()
        self._described: tuple[Path | None, str] = None, ""
        self._row = QHBoxLayout(self)
        self._row.addStretch()
        self._cancel = text_button(tr("Cancel"), "cancelJob", "side")
        self._restore, self._discard = text_button("", "restore", "side"), text_button(tr("Discard"), "discard", "side")
        self._close = close_button(look, "putOff", tr("Close"), document.put_off)
        self._cancel.clicked.connect(lambda: jobs.cancel(jobs.running[-1]))
        self._restore.clicked.connect(self._on_restore)
        self._discard.clicked.connect(lambda: document.discard(document.copies[0]))
        for button in (self._cancel, self._restore, self._discard, self._close):
            self._row.addWidget(button)
        self.follow(jobs.changed, document.changed)

    def _on_restore(self) -> None:
        if len(self._document.copies) == 1:
            self._document.restore(self._document.copies[0])
        else:
            self._choose_copy.trigger()

    def restyle(self) -> None:
        px = self.look.px
        self.setContentsMargins(px(16), px(8), px(12), 0)
        self._row.setContentsMargins(px(6), px(6), px(6), px(6))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_height()

    def _fit_height(self) -> None:
        px = self.look.px
        width = self.width() - px(74) - sum(button.sizeHint().width() + px(8) for button in self._buttons)
        words = fit(self._text, QRectF(0, 0, max(width, px(100)), px(100)), px(_TEXT_PX), wrap=True)
        self.setFixedHeight(px(20) + max(self.look.target, round(words.height)))

    def _about(self, copy: Path) -> str:
        if copy != self._described[0]:
            self._described = copy, ""
            QTimer.singleShot(_AFTER_FIRST_PAINT_MS, self, lambda: self._describe(copy))
        return self._described[1]

    def _describe(self, copy: Path) -> None:
        if self._document.copies == [copy]:
            try:
                title, time, content = copies.describe_copy(copy)
            except Problem:
                self._document.warn_of_unreadable(copy)
            else:
                self._described = copy, f"{title} · {content} · {time}"
                self.refresh()

    def refresh(self) -> None:
        running, document, offer = self._jobs.running, self._document, tr("There is unsaved work from earlier.")
        if running and running[-1].title:
            text, self._buttons = f"{say(running[-1].title)}… {running[-1].progress:.0%}", [self._cancel]
        elif document.warning:
            text, self._buttons = say(document.warning), [self._close]
        elif len(document.copies) == 1:
            text, self._buttons = (
                f"{offer}\n{self._about(document.copies[0])}".strip(),
                [self._restore, self._discard, self._close],
            )
        else:
            text, self._buttons = offer, [self._restore, self._close]
        if text != self._text:
            self._text = text
            self.setAccessibleDescription(text)
            self._restore.setText(tr("Restore") if len(document.copies) == 1 else tr("Choose…"))
            for button in (self._cancel, self._restore, self._discard, self._close):
                button.setVisible(button in self._buttons)
            self._fit_height()
            self.update()

    def paint(self, painter: QPainter) -> None:
        theme, px, running, box = self.look.theme, self.look.px, self._jobs.running, self.paint_card(painter)
        box.setRight(self._buttons[0].x() - px(12))
        if running:
            box.setHeight(box.height() - px(8))
            for share, colour in ((1, theme.track), (running[-1].progress, theme.accent)):
                fill_round(painter, QRectF(box.left(), box.bottom() + px(2), box.width() * share, px(7)), px(3), colour)
        else:
            box.adjust(0, -px(6), 0, px(6))
        draw_text(painter, box, self._text, px(_TEXT_PX), theme.ink, wrap=True)
