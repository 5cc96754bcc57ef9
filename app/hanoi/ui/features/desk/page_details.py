"""What went wrong on one page: the common wrong answers, and the position at which most moves were lost."""

from PySide6.QtGui import QPainter

from hanoi.core.phrase import Plural, excerpt
from hanoi.core.puzzle.notation import write_position
from hanoi.core.puzzle.position import Position
from hanoi.core.teach.lesson import Page
from hanoi.core.teach.report import Report, costliest_position, failing_programs, summary_of, wrong_answers
from hanoi.scene.painting import columns, rows
from hanoi.scene.pegs import paint_small_board
from hanoi.scene.typeset import draw_text
from hanoi.state.jobs import Job, Jobs
from hanoi.text import assignments
from hanoi.text.language import language, say, tr
from hanoi.text.programs import verdict_words
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.painted import Painted

_MOST_ANSWERS = 4


class PageDetails(Painted):
    def __init__(self, jobs: Jobs, look: Look) -> None:
        super().__init__(look, "pageDetails", tr("Note"))
        self._jobs, self._lines = jobs, list[str]()
        self._page: Page | None = None
        self._position: Position | None = None
        self._job: Job | None = None
        self.setFixedHeight(look.px(96 if look.is_short else 124))

    def stop(self) -> None:
        if self._job:
            self._jobs.cancel(self._job)

    def show_page(self, report: Report, index: int, is_hardest: bool) -> None:
        self.stop()
        results = report.on_page(index)
        summary, self._page, self._position = summary_of(results), results[0].page, None
        title = assignments.page_title(self._page, index)
        self._lines = [
            tr("The hardest page: {title}", title=title) if is_hardest else title,
            tr(
                "{done} of {all} have done it; {stuck} stuck",
                done=summary.done,
                all=len(results),
                stuck=summary.tried - summary.done,
            ),
        ]
        if wrong := wrong_answers(results, language())[:_MOST_ANSWERS]:
            answers = tr(", ").join(f"{excerpt(text, 16)} ({count})" for text, count in wrong)
            self._lines.append(tr("Wrong answers: {answers}", answers=answers))
        if failing := failing_programs(results)[:_MOST_ANSWERS]:
            said = tr(", ").join(f"{verdict_words(*result)} ({count})" for result, count in failing)
            self._lines.append(tr("Their last runs: {results}", results=said))
        if self._page.kind.is_by_hand:
            self._job = self._jobs.start_quietly(costliest_position(results), self._show_position)
        self.setAccessibleDescription("\n".join(self._lines))
        self.update()

    def _show_position(self, found: tuple[Position, int] | None) -> None:
        if found and self._page:
            self._position, lost = found
            self._lines.append(
                say(
                    Plural(
                        "Most moves were lost here: {count:,} moves in all →",
                        "Most moves were lost here: {count:,} move in all →",
                        lost,
                    )
                )
            )
            written = write_position(self._position, self._page.board.timeline.puzzle.rules)
            self.setAccessibleDescription("\n".join([*self._lines, written]))
            self.update()

    def paint(self, painter: QPainter) -> None:
        theme, px, box = self.look.theme, self.look.px, self.paint_card(painter)
        if self._position and self._page:
            box, picture = columns(box, 62, 38)
            paint_small_board(
                painter, picture.adjusted(0, -px(4), 0, px(8)), self._page.board.timeline.puzzle, self._position, theme
            )
        for place, (text, line) in enumerate(
            zip(self._lines, rows(box, *[1] * max(3, len(self._lines))), strict=False)
        ):
            draw_text(
                painter,
                line,
                [text, excerpt(text, 50)],
                px(20 if place else 22),
                theme.ink,
                bold=not place,
                least=px(17),
            )
