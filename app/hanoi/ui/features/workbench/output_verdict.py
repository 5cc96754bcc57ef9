"""The verdict on a text that was printed elsewhere, and where it went wrong."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QVBoxLayout

from hanoi.core.phrase import excerpt
from hanoi.core.teach.verdict import Verdict
from hanoi.judge.output import verdicts
from hanoi.state.board.board import Board
from hanoi.state.checker import CheckedText, Checker
from hanoi.text.language import say, tr
from hanoi.text.programs import problem_in_words
from hanoi.text.tone import Tone
from hanoi.ui.features.workbench.card import Card, Paragraph
from hanoi.ui.panels.base.view import View
from hanoi.ui.widgets.buttons import text_button
from hanoi.ui.widgets.disabled import disable_for
from hanoi.ui.widgets.layouts import flush
from hanoi.ui.widgets.look import Look


class OutputVerdict(View):
    size_denied = Signal()

    def __init__(self, checker: Checker, board: Board, look: Look) -> None:
        super().__init__(board, look)
        self._checker = checker
        self._shown: CheckedText | None = None
        self.follow(checker.checked)
        yes = text_button(tr("It was"), "sizeIsRight", run=checker.confirm_size)
        no = text_button(tr("No…"), "sizeIsWrong", run=self.size_denied.emit)
        self._go = text_button(tr("Go there"), "showDeparture", run=self._show_departure)
        self._question = Card(board, look, "assumedSize", tr("Question"), yes, no)
        self._verdict = Card(board, look, "verdict", tr("Verdict"))
        self._departure = Card(board, look, "departure", tr("First lost move"), self._go)
        self._column = flush(QVBoxLayout(self), self._question, self._verdict, self._departure)

    def restyle(self) -> None:
        self._column.setSpacing(self.look.margin(8))

    def refresh(self) -> None:
        shown = self._checker.shown
        if shown is None:
            return
        lost, listed = shown.report.first_lost, self.model.timeline.listed
        is_reachable = lost is not None and lost <= listed
        disable_for(self._go, "" if is_reachable else tr("No move was lost on the way."))
        if shown is not self._shown:
            self._shown = shown
            self._fill(shown)

    def _fill(self, shown: CheckedText) -> None:
        report = shown.report
        name = f"  ·  {excerpt(shown.source.name)}" if isinstance(shown.source, Path) else ""
        if shown.problem:
            title = Paragraph(say(verdicts.TITLES[Verdict.UNREADABLE]) + name, 27, Tone.BAD, bold=True)
            self._verdict.say(title, Paragraph(problem_in_words(shown.problem), 21))
            self._question.say()
            self._departure.say()
        else:
            question, departure = verdicts.size_question(report), verdicts.departure_of(report)
            how = tr("; ").join(map(say, verdicts.reading(report)))
            self._question.say(Paragraph(say(question) if question else "", 21, Tone.ADVICE, bold=True))
            # Green is for a list that is known to do its task.
            elsewhere = verdicts.other_peg(report, report.timeline.puzzle.pegs - 1)
            tone = Tone.BAD if not report.solves else Tone.PLAIN if question or elsewhere else Tone.GOOD
            self._verdict.say(
                Paragraph(say(verdicts.TITLES[report.verdict]) + name, 27, tone, bold=True),
                Paragraph(say(elsewhere) if elsewhere else "", 21, Tone.ADVICE, bold=True),
                Paragraph(say(verdicts.outcome(report)), 21),
                Paragraph(tr("{name}: {summary}", name=tr("Read as"), summary=how), 17, soft=True),
            )
            if question:
                self._verdict.setAccessibleDescription(f"{say(question)}\n{self._verdict.accessibleDescription()}")
            self._departure.say(*(_departure_in_words(departure) if departure else ()))
        self._verdict.announce(self._verdict.accessibleDescription())

    def _show_departure(self) -> None:
        lost = self._shown.report.first_lost if self._shown else None
        if lost is not None and lost < self.model.timeline.listed:
            self.board.show_slip(lost)
        elif lost is not None:
            self.board.seek(lost)


def _departure_in_words(departure: verdicts.Departure) -> list[Paragraph]:
    place = tr("First off a shortest way: move {number:,}, line {line}", number=departure.number, line=departure.line)
    expected = say(departure.expected) if departure.expected else tr("stop, since the puzzle was solved")
    return [
        Paragraph(place, 18, bold=True),
        Paragraph(tr("Expected: {move}", move=expected), 20, Tone.GOOD),
        Paragraph(tr("Printed: {move}", move=say(departure.actual)), 20, Tone.BAD),
    ]
