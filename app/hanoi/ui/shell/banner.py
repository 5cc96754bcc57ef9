"""The strip that shows long work with a way to cancel it, or offers unsaved work back."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout

from hanoi.scene.shapes import fill_round
from hanoi.scene.typeset import draw_text
from hanoi.state.classroom import Game
from hanoi.state.storage.document import Desk
from hanoi.text.language import say, tr
from hanoi.ui.widgets.buttons import close_button, text_button
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.view import View


class Banner(View):
    def __init__(self, game: Game, look: Look, desk: Desk) -> None:
        super().__init__(game, look, "banner", tr("Note"))
        self._desk, self._row = desk, QHBoxLayout(self)
        self._row.addStretch()
        self._cancel = text_button(tr("Cancel"), "cancelJob", "side")
        self._cancel.clicked.connect(lambda: game.jobs.cancel(game.jobs.running[-1]))
        restore, discard = text_button(tr("Restore"), "restore", "side"), text_button(tr("Discard"), "discard", "side")
        restore.clicked.connect(desk.restore)
        discard.clicked.connect(desk.discard)
        self._offer = restore, discard, close_button(look, "putOff", tr("Close"), desk.put_off)
        for button in (self._cancel, *self._offer):
            self._row.addWidget(button)
        game.jobs.changed.connect(self.refresh)

    def restyle(self) -> None:
        px = self.look.px
        self.setContentsMargins(px(16), px(8), px(12), 0)
        self._row.setContentsMargins(px(6), px(6), px(6), px(6))

    def refresh(self) -> None:
        running = self.game.jobs.running
        offer = tr("There is unsaved work from earlier.") if self._desk.offering else ""
        text = f"{say(running[-1].title)}… {running[-1].progress:.0%}" if running else offer
        if text != self.accessibleDescription():
            self.setAccessibleDescription(text)
            self._cancel.setVisible(bool(running))
            for button in self._offer:
                button.setVisible(not running)
            self.update()

    def paint(self, painter: QPainter) -> None:
        theme, px, running, box = self.look.theme, self.look.px, self.game.jobs.running, self.paint_card(painter)
        box.setRight((self._cancel if running else self._offer[0]).x() - px(12))
        if running:
            box.setHeight(box.height() - px(8))
            for share, colour in ((1, theme.track), (running[-1].progress, theme.accent)):
                fill_round(painter, QRectF(box.left(), box.bottom() + px(2), box.width() * share, px(7)), px(3), colour)
        draw_text(painter, box, self.accessibleDescription(), px(19), theme.ink, wrap=True)
