"""What forward and back do on a lesson's page.

A page's beats come in a fixed order: the verdict on a move to judge, moves, the answer to a question, the clues in
the class results, reveals.
"""

from __future__ import annotations

from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from hanoi.core.phrase import Phrase
from hanoi.core.teach.assignment import allows
from hanoi.core.teach.lesson import Page
from hanoi.core.teach.page_kinds import PREDICT
from hanoi.core.teach.pattern import Uncovered, stages
from hanoi.core.teach.progress import LONGEST_TYPED_ANSWER, Answer
from hanoi.lazy import on_first_use
from hanoi.state.board.board import Board
from hanoi.state.board.caption import PendingMove, move_to_judge
from hanoi.state.open_lesson import OpenLesson
from hanoi.text.language import language
from hanoi.text.tone import Tone

with on_first_use():
    from hanoi.core.teach import answers as marks
    from hanoi.state import predicting


class Reply(Enum):
    NONE = auto()
    UNCLEAR = auto()
    """What was typed could not be judged, and was not kept."""
    WRONG = auto()
    RIGHT = auto()
    SHOWN = auto()
    KEPT = auto()
    """A question with no key takes an answer and says no more."""


class LessonPlayer(QObject):
    changed = Signal()

    def __init__(self, board: Board, pages: OpenLesson, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._board, self._pages = board, pages
        self._judged = False
        self._clues_shown = 0
        self._shows_answer = self._is_unclear = False
        self._answers_put_away = 0
        """Going back asks the question again. The answers given until then are kept, and not shown."""
        self.typed = ""
        """What is in the answer's field, and has not been checked."""
        self._own_formula: str | None = None
        self._own_proof_line = 0
        """These two are the class's own, outside a page's beats."""
        self.predicting: predicting.Predicting | None = None
        self._taken_up: Page | None = None
        pages.putting_down.connect(self.take_typed_answer)
        pages.turned.connect(self._begin_page)
        pages.changed.connect(self._take_up_page)
        self._take_up_page()

    def _take_up_page(self) -> None:
        """Its board is in place by now."""
        if (page := self._pages.page) is not self._taken_up:
            self._taken_up, is_prediction = page, bool(page and page.kind is PREDICT)
            self.predicting = predicting.Predicting(page, self._board, self._pages) if page and is_prediction else None
        self._board.hand.is_watching = self.predicting is not None
        self._board.hand.is_away = bool(page and (not page.has_tower or self._awaits_verdict(page)))

    def _awaits_verdict(self, page: Page) -> bool:
        """A student who moved a disc now would be marked on a move that is no longer shown."""
        is_homework = bool(self._pages.lesson and self._pages.lesson.assignment)
        return is_homework and not page.kind.is_by_hand and self.is_asking and self.pending_move is not None

    @property
    def page(self) -> Page | None:
        """The open page as it is shown now."""
        return self.predicting.page if self.predicting else self._pages.page

    def _begin_page(self) -> None:
        self._taken_up = self.predicting = None
        self._judged, self._shows_answer, self._answers_put_away = False, False, 0
        self._is_unclear, self._clues_shown, self.typed = False, 0, ""
        self._own_formula, self._own_proof_line = None, 0

    def _stages(self) -> list[Uncovered]:
        return stages(self._pages.lesson, self._pages.index) if self._pages.lesson else [Uncovered()]

    @property
    def uncovered(self) -> Uncovered:
        return self._stages()[: self._clues_shown + 1][-1]

    @property
    def formula(self) -> str:
        """The one that is being tried."""
        return self.uncovered.formula if self._own_formula is None else self._own_formula

    def try_formula(self, typed: str) -> None:
        self._own_formula = typed
        self.changed.emit()

    @property
    def leads_the_proof(self) -> bool:
        """Whether forward and back go through its lines."""
        return bool(self._pages.page and self._pages.page.board.panel == "recurrence")

    @property
    def proof_line(self) -> int:
        return self.uncovered.proof if self.leads_the_proof else self._own_proof_line

    def show_proof_line(self, line: int) -> None:
        self._own_proof_line = line
        self.changed.emit()

    @property
    def last_answer(self) -> Answer | None:
        answers = self._pages.answers[self._answers_put_away :]
        return answers[-1] if answers else None

    @property
    def reply(self) -> Reply:
        page, answer = self._pages.page, self.last_answer
        if not (page and page.question):
            return Reply.NONE
        if not page.answer:
            return Reply.KEPT if answer else Reply.NONE
        if answer and marks.is_right(page, answer):
            return Reply.RIGHT
        if self._shows_answer:
            return Reply.SHOWN
        if self._is_unclear:
            return Reply.UNCLEAR
        return Reply.WRONG if answer else Reply.NONE

    @property
    def is_asking(self) -> bool:
        page = self.page
        return bool(page and page.question) and self.reply not in (Reply.RIGHT, Reply.SHOWN)

    @property
    def _gives_answers(self) -> bool:
        return allows(self._pages.lesson, "answers")

    @property
    def pending_move(self) -> PendingMove | None:
        page, model = self._pages.page, self._board.model
        if page and page.judge and (model.timeline.last, model.number) == (page.board.timeline.last, page.board.step):
            judged = self._judged if self._gives_answers else self.reply is Reply.RIGHT
            return move_to_judge(model.puzzle.rules, model.step.position, page.judge, judged)
        return None

    def _drop_notice(self) -> None:
        """With the hand away there is no next move to do that."""
        if self._board.hand.is_away:
            self._board.tell(None)

    def answer(self, typed: str) -> None:
        self._drop_notice()
        page, text = self._pages.page, typed.strip()[:LONGEST_TYPED_ANSWER]
        if self.predicting:
            self.predicting.choose(text)
            self.changed.emit()
        elif page and text:
            answer = Answer(text, language(), in_quiz=not page.answer)
            self._is_unclear = not answer.in_quiz and marks.mark_answer(page, answer) is None
            if not self._is_unclear:
                self.typed = ""
                self._pages.add_answer(answer)
            self.changed.emit()

    def take_typed_answer(self) -> None:
        """A student who leaves an answer in its field has given it."""
        if self._pages.lesson and self._pages.lesson.assignment and self.is_asking and self.typed:
            self.answer(self.typed)

    def _until(self, page: Page) -> int | None:
        """Where the page's moves end. The class may have made the way longer, or changed the puzzle."""
        timeline = self._board.model.timeline
        if page.until is None or page.kind.is_exercise or timeline.puzzle != page.board.timeline.puzzle:
            return None
        return timeline.length if page.until == page.board.timeline.length else min(page.until, timeline.length)

    def _to_reveal(self, page: Page) -> tuple[str, ...]:
        """The count of rules that the class has drawn is hidden afresh, whatever the page says."""
        is_drawn = self._board.panel == "arrows" and self._board.model.puzzle != page.board.timeline.puzzle
        return (*page.reveal, "count") if is_drawn and self._board.may_reveal else page.reveal

    def forward(self) -> None:
        board, lesson, page = self._board, self._pages.lesson, self._pages.page
        if not (lesson and page):
            board.step(1)
            return
        self.take_typed_answer()
        self._drop_notice()
        was_playing, until = board.clock.playing, self._until(page)
        board.settle()
        if self.predicting and self.predicting.stop and self._gives_answers:
            self.predicting.go_on()
        elif page.judge and not self._judged and self._gives_answers:
            self._judged = True
            board.tell(None)
        elif until is not None and page.play and was_playing:
            board.seek(until, page.board.lines_at_end_of(until))
        elif until is not None and board.model.is_before(until) and page.play:
            board.clock.play_until(until)
        elif until is not None and board.model.is_before(until):
            board.step(1)
        elif self.is_asking and page.answer and self._gives_answers:
            self._shows_answer = True
        elif self._clues_shown + 1 < len(self._stages()):
            self._clues_shown, self._own_formula = self._clues_shown + 1, None
        elif answer := next((answer for answer in self._to_reveal(page) if answer in board.hidden), None):
            board.reveal(answer)
        elif self._pages.index + 1 < len(lesson.pages):
            self._pages.turn_to(self._pages.index + 1)
        elif lesson.assignment:
            board.tell(Phrase("That is the last page. Hand in when you are ready"), Tone.GOOD)
        else:
            board.tell(Phrase("That is the end of the lesson"), Tone.GOOD)
        self.changed.emit()

    def back(self) -> None:
        board, lesson, page = self._board, self._pages.lesson, self._pages.page
        if not (lesson and page):
            board.step(-1)
            return
        board.settle()
        self._drop_notice()
        revealed = [answer for answer in page.reveal if answer in page.board.hidden and answer not in board.hidden]
        has_moved = self._until(page) is not None and board.model.is_after(page.board.step, page.board.lines)
        if self.predicting and self.predicting.index and not lesson.assignment:
            self.predicting.go_to(self.predicting.index - 1)
        elif revealed:
            board.hide({*board.hidden, revealed[-1]})
        elif self._clues_shown:
            self._clues_shown, self._own_formula = self._clues_shown - 1, None
        elif self.reply is Reply.SHOWN or (self.reply is Reply.RIGHT and not lesson.assignment):
            self._shows_answer, self._answers_put_away = False, len(self._pages.answers)
        elif has_moved and page.play:
            board.seek(page.board.step, page.board.lines)
        elif has_moved:
            board.step(-1)
        elif page.judge and self._judged:
            self._judged = False
            board.tell(None)
        elif self._pages.index and lesson.assignment:
            self.take_typed_answer()
            self._pages.turn_to(self._pages.index - 1)
        elif self._pages.index:
            self._turn_back_to(lesson.pages[self._pages.index - 1])
        self.changed.emit()

    def _turn_back_to(self, page: Page) -> None:
        """It is shown as it ends."""
        finished = page.board._replace(
            step=page.board.step if page.until is None else page.until,
            lines=page.board.lines if page.until is None else page.board.lines_at_end_of(page.until),
            hidden=tuple(answer for answer in page.board.hidden if answer not in page.reveal),
        )
        self._pages.turn_to(self._pages.index - 1, finished)
        self._judged = self._shows_answer = True
        if self.predicting:
            self.predicting.go_to(len(self.predicting.stops))
        self._clues_shown = len(self._stages()) - 1
