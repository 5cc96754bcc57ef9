"""A checked program: its verdict, where it went wrong, and its lines beside the board."""

from pathlib import Path

from hanoi.core.phrase import excerpt
from hanoi.core.teach.verdict import Verdict
from hanoi.judge.output import verdicts
from hanoi.state.checker import CheckedText, Unsettled
from hanoi.text.captions import Tone
from hanoi.text.language import say, tr
from hanoi.text.programs import problem_in_words
from hanoi.ui.panels.base.panel import Panel
from hanoi.ui.panels.check.card import Card, Paragraph
from hanoi.ui.panels.check.lines import ProgramLines
from hanoi.ui.widgets.buttons import text_button
from hanoi.ui.widgets.disabled import disable_for


class CheckPanel(Panel):
    def build(self) -> None:
        board, look = self.board, self.look
        self._checker = checker = self.classroom.checker
        self._shown: CheckedText | None = None
        self.follow(checker.tabulated, checker.checked)
        yes, no = text_button(tr("It was"), "sizeIsRight"), text_button(tr("No…"), "sizeIsWrong")
        yes.clicked.connect(checker.confirm_size)
        no.clicked.connect(lambda: self._correct(asks_for_discs=True))
        self._go = text_button(tr("Go there"), "showDeparture", run=self._show_departure)
        self._question = Card(board, look, "assumedSize", tr("Question"), yes, no)
        self._verdict = Card(board, look, "verdict", tr("Verdict"))
        self._departure = Card(board, look, "departure", tr("First lost move"), self._go)
        self._lines = ProgramLines(board, look, checker)
        for card in (self._question, self._verdict, self._departure):
            self.column.addWidget(card)
        self.column.addWidget(self._lines, 1)
        correct = text_button(tr("Correct the reading…"), "correct", "side", run=lambda: self._correct())
        self._class = text_button(tr("The class's programs"), "backToClass", "side", run=checker.show_class)
        self.add_row(correct, self._class)

    def least_height(self) -> int:
        """Ask for no height: the cards say how much they need, so that the panel scrolls and nothing is squeezed."""
        return 0

    def why_not(self) -> str:
        return "" if self._checker.shown else tr("Copy what a program printed, and press Ctrl+V to check it here.")

    def show_board(self) -> None:
        self._class.setVisible(self._checker.checked_class is not None)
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
        name = f"  ·  {excerpt(self._checker.name_of(shown.source))}" if isinstance(shown.source, Path) else ""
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
            tone = Tone.BAD if not report.solves else Tone.PLAIN if question else Tone.GOOD
            self._verdict.say(
                Paragraph(say(verdicts.TITLES[report.verdict]) + name, 27, tone, bold=True),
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

    def _correct(self, asks_for_discs: bool = False) -> None:
        assert self._shown
        source, options, _, problem = self._shown
        self._checker.asked.emit(Unsettled(source, options, problem, asks_for_discs))


def _departure_in_words(departure: verdicts.Departure) -> list[Paragraph]:
    place = tr("First off a shortest way: move {number:,}, line {line}", number=departure.number, line=departure.line)
    expected = say(departure.expected) if departure.expected else tr("stop, since the puzzle was solved")
    return [
        Paragraph(place, 18, bold=True),
        Paragraph(tr("Expected: {move}", move=expected), 20, Tone.GOOD),
        Paragraph(tr("Printed: {move}", move=say(departure.actual)), 20, Tone.BAD),
    ]
