"""The card that says what came of a run."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QAction, QPainter, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QVBoxLayout

from hanoi.core.phrase import Phrase
from hanoi.core.teach.page_kinds import COUNT
from hanoi.core.teach.verdict import Verdict
from hanoi.judge.running import wording
from hanoi.judge.running.endings import Diagnosis
from hanoi.judge.sandbox import preparing
from hanoi.scene.shapes import fill_round, pen
from hanoi.scene.typeset import Block, draw_block, fit
from hanoi.text.captions import Tone
from hanoi.text.language import say, tr
from hanoi.ui.features.workbench.workbench import Workbench
from hanoi.ui.widgets.buttons import action_button, named
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted

_SHARE_OF_HEIGHT = 0.4


def _told(bench: Workbench) -> tuple[Diagnosis, Tone]:
    runner = bench.runner
    if runner.preparation is not None:
        return Diagnosis(preparing.TITLE), Tone.ADVICE
    if runner.is_running:
        return Diagnosis(Phrase("Running…")), Tone.ADVICE
    if (judgement := runner.judgement) is None:
        advice = Phrase("Print each move with both of its pegs, as in: A -> C")
        if (page := bench.classroom.pages.page) and page.kind is COUNT:
            advice = Phrase("Read the number of discs from the input, and print the fewest moves")
        return runner.notice or Diagnosis(Phrase("Press Run (F9) to watch your program"), (advice,)), Tone.PLAIN
    told, run = judgement.diagnosis, judgement.run
    if judgement.untried:
        told = told._replace(details=(*told.details, Phrase("Other numbers of discs are being tried")))
    tone = Tone.GOOD if judgement.is_general else Tone.BAD
    if judgement.untried or judgement.mark[0] in (Verdict.UNREADABLE, Verdict.ONE_SIZE):
        tone = Tone.ADVICE
    if run.record.ending.kind == "done" and not run.record.whole:
        told = told._replace(
            details=(*told.details, Phrase("Every move was judged, but only the first have their lines"))
        )
    if bench.is_stale:
        return told._replace(title=Phrase("Before your change: {title}", title=told.title)), Tone.PLAIN
    return told, tone


class DiagnosisCard(Painted):
    def __init__(self, bench: Workbench, look: Look, try_size: QAction, show_fault: QAction) -> None:
        super().__init__(look, "diagnosis", tr("Result"))
        self._bench, self._title, self._detail, self._tone = bench, "", "", Tone.PLAIN
        self._try, self._show = action_button(try_size), action_button(show_fault)
        self._column, row = QVBoxLayout(self), QHBoxLayout()
        self._column.addStretch()
        self._column.addLayout(row)
        self._bar = named(QProgressBar(textVisible=False), "preparation", say(preparing.TITLE))
        row.addWidget(self._bar, 100)
        row.addWidget(self._try)
        row.addWidget(self._show)
        row.addStretch()
        self.allow_tab_focus()
        self.follow(bench.changed, bench.board.changed)

    def restyle(self) -> None:
        px = self.look.px
        self._column.setContentsMargins(px(17), 0, px(17), self.look.margin(10))
        self._fit_height()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_height()

    def refresh(self) -> None:
        runner, (told, self._tone) = self._bench.runner, _told(self._bench)
        fails_at = None if runner.is_running else runner.failing_size
        self._bar.setVisible(runner.preparation is not None)
        self._bar.setValue(round(100 * (runner.preparation or 0)))
        self._try.setVisible(fails_at is not None)
        if fails_at is not None:
            self._try.setText(say(Phrase("Run it with {discs}", discs=wording.discs(fails_at))))
            self._try.setAccessibleName(self._try.text())
        has_failed = runner.last is not None and runner.last.stop is not None and not runner.is_running
        self._show.setVisible(has_failed and not runner.is_at_fault and not self.look.is_short)
        self._title = say(told.title)
        self._detail = tr("{sentence}.", sentence=say(told.detail)) if told.detail else ""
        said = tr("{sentence}. {more}", sentence=self._title, more=self._detail) if told.detail else self._title
        if said != self.accessibleDescription():
            self.setAccessibleDescription(said)
            self.announce(said)
        self._fit_height()
        self.update()

    def _blocks(self) -> tuple[Block, Block]:
        px = self.look.px
        width, most = max(px(100), self.width() - px(36)), self.window().height() * _SHARE_OF_HEIGHT
        title = fit(
            self._title, QRectF(0, 0, width, px(64)), px(21 if self.look.is_short else 24), bold=True, wrap=True
        )
        room = QRectF(0, 0, width, max(px(40), most * 0.7 - title.height))
        return title, fit(self._detail, room, px(18 if self.look.is_short else 20), wrap=True)

    def _fit_height(self) -> None:
        title, detail = self._blocks()
        buttons = (
            0
            if all(each.isHidden() for each in (self._try, self._show, self._bar))
            else self.look.target + self.look.margin(8)
        )
        self.setFixedHeight(
            round(title.height + (detail.height if self._detail else 0) + self.look.margin(22) + buttons)
        )

    def paint(self, painter: QPainter) -> None:
        theme, px, box = self.look.theme, self.look.px, self.paint_card(painter)
        ink, (title, detail) = self.look.ink(self._tone, theme.ink), self._blocks()
        if self._tone in (Tone.BAD, Tone.GOOD) and not self.hasFocus():
            fill_round(painter, QRectF(self.rect()).adjusted(1, 1, -1, -1), px(12), theme.card, pen(ink, 2))
        top = self.look.margin(10)
        draw_block(painter, QRectF(box.left(), top, box.width(), title.height), title, ink)
        draw_block(
            painter, QRectF(box.left(), top + title.height + px(2), box.width(), detail.height), detail, theme.ink
        )
