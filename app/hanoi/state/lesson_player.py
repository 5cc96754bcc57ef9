"""The open lesson: which page it is on, and what forward and back do there.

A page's beats come in a fixed order: the verdict on a move to judge, moves, the answer to a question, reveals.
"""

from __future__ import annotations

from enum import Enum, auto
from typing import TYPE_CHECKING

from hanoi.core.phrase import Phrase
from hanoi.core.teach.lesson import Board, Lesson, Page, check_page_count
from hanoi.state.board.model import Bookmark
from hanoi.text.captions import Tone
from hanoi.text.language import language

if TYPE_CHECKING:
    from hanoi.state.classroom import Game


class Reply(Enum):
    NONE = auto()
    WRONG = auto()
    RIGHT = auto()
    SHOWN = auto()


class Tutor:
    def __init__(self, game: Game, lesson: Lesson | None, index: int) -> None:
        self._game = game
        self.lesson, self.index = lesson, index
        self.judged = False
        self.reply = Reply.NONE
        self._attempts: dict[int, tuple[Board, list[Bookmark]]] = {}
        self._set_aside: list[Bookmark] = []
        """Undo stays within a page. What it could have brought back returns when the lesson closes."""

    @property
    def page(self) -> Page | None:
        return self.lesson.pages[self.index] if self.lesson else None

    def open(self, lesson: Lesson | None, index: int = 0, board: Board | None = None) -> None:
        self.lesson, self.index, self._attempts = lesson, index, {}
        self.judged, self.reply = False, Reply.NONE
        self._show(board or (self.page.board if self.page else self._game.board), [])
        if lesson is None:
            self._game.model.swap_past(self._set_aside)
            self._set_aside = []

    def _show(self, board: Board, past: list[Bookmark]) -> None:
        self._game.show_board(board)
        self._set_aside += self._game.model.swap_past(past)

    def add_page(self) -> None:
        """The board as it stands becomes a page after the open one. Forward will reveal what is hidden on it."""
        board, lesson = self._game.board, self.lesson or Lesson("", ())
        check_page_count(len(lesson.pages) + 1)
        page = Page(board, reveal=tuple(name for name in board.hidden if name != "results" or board.panel == "results"))
        index = self.index + 1 if self.lesson else 0
        self.open(Lesson(lesson.title, (*lesson.pages[:index], page, *lesson.pages[index:])), index)

    def turn_to(self, index: int, finished: bool = False) -> None:
        """Show a page as it begins, or as it ends. A student's attempt on it is still there."""
        assert self.lesson
        game, leaving, page = self._game, self.lesson.pages[self.index], self.lesson.pages[index]
        game.settle()
        if game.model.timeline.is_attempt and game.model.timeline.last is not leaving.board.timeline.last:
            self._attempts[self.index] = game.board, game.model.past
        board, past = page.board, list[Bookmark]()
        if finished:
            board = board._replace(
                step=board.step if page.until is None else page.until,
                hidden=tuple(answer for answer in board.hidden if answer not in page.reveal),
            )
        if index in self._attempts:
            attempt, past = self._attempts.pop(index)
            board = board._replace(timeline=attempt.timeline, step=attempt.step)
        self.index, self.judged = index, finished
        self.reply = Reply.SHOWN if finished and page.question else Reply.NONE
        self._show(board, past)

    def _until(self, page: Page) -> int | None:
        """Where the page's moves end. The class may have made the way longer, or changed the puzzle."""
        timeline = self._game.model.timeline
        if page.until is None or timeline.puzzle != page.board.timeline.puzzle:
            return None
        return timeline.length if page.until == page.board.timeline.length else min(page.until, timeline.length)

    def forward(self) -> None:
        game, page = self._game, self.page
        if not (self.lesson and page):
            game.step(1)
            return
        was_playing, until = game.clock.playing, self._until(page)
        game.settle()
        if page.judge and not self.judged:
            self.judged = True
            game.coach.tell(None)
        elif until is not None and page.play and was_playing:
            game.seek(until)
        elif until is not None and game.model.number < until:
            game.clock.play_until(until) if page.play else game.step(1)
        elif page.question and self.reply in (Reply.NONE, Reply.WRONG):
            self._note(Reply.SHOWN)
        elif answer := next((answer for answer in page.reveal if answer in game.hidden), None):
            game.hide(set(game.hidden) - {answer})
        elif self.index + 1 < len(self.lesson.pages):
            self.turn_to(self.index + 1)
        else:
            game.coach.tell(Phrase("That is the end of the lesson"), Tone.GOOD)

    def back(self) -> None:
        game, page = self._game, self.page
        if page is None:
            game.step(-1)
            return
        game.settle()
        revealed = [answer for answer in page.reveal if answer in page.board.hidden and answer not in game.hidden]
        if revealed:
            game.hide({*game.hidden, revealed[-1]})
        elif self.reply in (Reply.RIGHT, Reply.SHOWN):
            self._note(Reply.NONE)
        elif self._until(page) is not None and game.model.number > page.board.step:
            game.seek(page.board.step) if page.play else game.step(-1)
        elif page.judge and self.judged:
            self.judged = False
            game.coach.tell(None)
        elif self.index:
            self.turn_to(self.index - 1, finished=True)

    def answer(self, typed: str) -> None:
        if self.page and typed.strip():
            self._note(Reply.RIGHT if self.page.is_answered_by(typed, language()) else Reply.WRONG)

    def _note(self, reply: Reply) -> None:
        self.reply = reply
        self._game.changed.emit()
