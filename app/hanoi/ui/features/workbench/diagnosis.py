"""The card that says what came of a run."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QVBoxLayout

from hanoi.core.phrase import Phrase
from hanoi.core.teach.page_kinds import COUNT
from hanoi.core.teach.verdict import Verdict
from hanoi.files.kinds import ENDINGS, run_it_yourself
from hanoi.judge.running import wording
from hanoi.judge.running.endings import Diagnosis
from hanoi.judge.running.verdict import Run
from hanoi.scene.shapes import fill_round, pen
from hanoi.scene.typeset import Block, draw_block, fit
from hanoi.text.language import say, tr
from hanoi.text.moments import signature
from hanoi.text.tone import Tone
from hanoi.ui.features.workbench.program_run import Clue, ProgramRun
from hanoi.ui.features.workbench.workbench import Workbench
from hanoi.ui.frame.commands import Actions
from hanoi.ui.widgets.buttons import action_button, named
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted

_SHARE_OF_HEIGHT = 0.4
_FIND_THE_CALL = Phrase("Step through it, and find the first call that does not do its task")
_FIND_THE_LINE = Phrase("Step through this call, and find the line")


def _clue(runner: ProgramRun, run: Run) -> Diagnosis:
    if runner.clue is Clue.CALL and runner.playback.within is not None:
        call = signature(runner.playback.trace.moment(runner.playback.within).frames[-1].node)
        return Diagnosis(Phrase("The call {call} goes wrong", call=call), (*run.diagnosis.details[:1], _FIND_THE_LINE))
    return run.symptom._replace(details=(*run.symptom.details, _FIND_THE_CALL))


def _before_a_run(bench: Workbench) -> Diagnosis:
    if bench.language not in ENDINGS:
        return Diagnosis(run_it_yourself(bench.language))
    if bench.is_arranging and not (bench.runner.notice or bench.program.is_right):
        advice = Phrase("Tap a gap to fill it. Then press Run") if bench.has_gaps else Phrase("Then press Run")
        return Diagnosis(Phrase("Drag the lines into order"), (advice,))
    advice = Phrase("Print each move with both of its pegs, as in: A\u00a0\u2011>\u00a0C")
    if (page := bench.classroom.pages.page) and page.kind is COUNT:
        advice = Phrase("Read the number of discs from the input, and print the fewest moves")
    elif page and page.kind.holds_back_line:
        advice = _FIND_THE_CALL
    elif bench.is_untouched and not (page and page.program):
        advice = Phrase("Write it here, or paste or drop a program or what one printed")
    if bench.lacks_compiler and bench.runner.notice:
        return bench.runner.notice._replace(title=Phrase("C and C++ need a compiler"))
    return bench.runner.notice or Diagnosis(Phrase("Press Run (F9) to watch your program"), (advice,))


def _told(bench: Workbench) -> tuple[Diagnosis, Tone]:
    runner = bench.runner
    if runner.preparation:
        return Diagnosis(runner.preparation[0]), Tone.ADVICE
    if runner.is_running:
        return Diagnosis(Phrase("Running…")), Tone.ADVICE
    if (judgement := runner.judgement) is None or bench.language not in ENDINGS:
        return _before_a_run(bench), Tone.PLAIN
    told, run = _clue(runner, judgement.run) if runner.next_clue else judgement.diagnosis, judgement.run
    if judgement.untried:
        told = told._replace(details=(*told.details, Phrase("Other numbers of discs are being tried")))
    tone = Tone.GOOD if judgement.is_general else Tone.BAD
    if judgement.untried or judgement.mark[0] in (Verdict.UNREADABLE, Verdict.ONE_SIZE):
        tone = Tone.ADVICE
    if elsewhere := runner.ends_elsewhere:
        told, tone = Diagnosis(elsewhere, (told.title, *told.details)), Tone.ADVICE if tone is Tone.GOOD else tone
    if run.record.ending.kind == "done" and not run.record.whole:
        told = told._replace(
            details=(*told.details, Phrase("Every move was judged, but only the first have their lines"))
        )
    if bench.is_stale:
        return told._replace(title=Phrase("Before your change: {title}", title=told.title)), Tone.PLAIN
    return told, tone


class DiagnosisCard(Painted):
    def __init__(self, bench: Workbench, look: Look, actions: Actions, is_on_stage: bool) -> None:
        super().__init__(look, "diagnosis", tr("Result"))
        self._bench, self._title, self._detail, self._tone = bench, "", "", Tone.PLAIN
        names = "run", "trySize", "hint", "showFault", "addCompiler"
        self._buttons = [action_button(actions[name]) for name in names]
        self._run, self._try, self._hint, self._show, self._add = self._buttons
        self._is_on_stage = is_on_stage
        self._run.setProperty("role", "main")
        self._column, row = QVBoxLayout(self), QHBoxLayout()
        self._column.addStretch()
        self._column.addLayout(row)
        self._bar = named(QProgressBar(textVisible=False), "preparation", tr("Progress"))
        row.addWidget(self._bar, 100)
        for button in self._buttons:
            row.addWidget(button)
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
        self._bar.setValue(round(100 * runner.preparation[1]) if runner.preparation else 0)
        self._add.setVisible(self._bench.lacks_compiler and not runner.is_running)
        self._hint.setVisible(self._bench.may_hint and not runner.is_running)
        self._hint.setText(tr("Hint: which call?") if runner.next_clue is Clue.CALL else tr("Hint: which line?"))
        self._hint.setAccessibleName(self._hint.text())
        self._try.setVisible(fails_at is not None)
        self._run.setVisible(self._is_on_stage and self._bench.is_stale)
        if fails_at is not None:
            self._try.setText(say(Phrase("Run it with {discs}", discs=wording.discs(fails_at))))
            self._try.setAccessibleName(self._try.text())
        has_failed = runner.last is not None and runner.last.stop is not None and not runner.is_running
        self._show.setVisible(has_failed and not (runner.is_at_fault or runner.next_clue or self.look.is_short))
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
        size = px(27 if self._is_on_stage else 21 if self.look.is_short else 24)
        title = fit(self._title, QRectF(0, 0, width, size * 2.67), size, bold=True, wrap=True)
        room = QRectF(0, 0, width, max(px(40), most * 0.7 - title.height))
        return title, fit(self._detail, room, size * 0.85, wrap=True)

    def _fit_height(self) -> None:
        title, detail = self._blocks()
        buttons = (
            0
            if all(each.isHidden() for each in (*self._buttons, self._bar))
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
