"""A page on which the trace stops, and asks what comes next."""

from hanoi.core.teach.lesson import Page
from hanoi.core.teach.predictions import Choice, Stop, chosen, stops_on
from hanoi.core.teach.progress import Answer
from hanoi.state.board.board import Board
from hanoi.state.open_lesson import OpenLesson
from hanoi.text.language import language, say, tr


class Predicting:
    def __init__(self, page: Page, board: Board, pages: OpenLesson) -> None:
        """A student goes on where they stopped. The teacher's class begins afresh."""
        self._page, self._board, self._pages, self.stops = page, board, pages, stops_on(page)
        self.is_quiz = bool(pages.lesson and pages.lesson.is_quiz)
        self._asked: tuple[object, Page] | None = None
        answers = pages.answers if pages.lesson and pages.lesson.assignment else ()
        passed = (
            bool(made) if self.is_quiz else stop.right in made
            for stop in self.stops
            for made in [chosen(stop, answers)]
        )
        self.go_to(next((at for at, is_passed in enumerate(passed) if not is_passed), len(self.stops)))

    @property
    def stop(self) -> Stop | None:
        return self.stops[self.index] if self.index < len(self.stops) else None

    def page_at(self, stop: Stop) -> Page:
        question = tr("What comes next? ({number} of {all})", number=self.stops.index(stop) + 1, all=len(self.stops))
        return self._page._replace(question=question, choices=tuple(say(choice.text) for choice in stop.choices))

    @property
    def page(self) -> Page:
        """The page with the present question on it."""
        if not self._asked or self._asked[0] != (self.index, language()):
            self._asked = (self.index, language()), self.page_at(self.stop) if self.stop else self._page
        return self._asked[1]

    def go_to(self, index: int) -> None:
        self.index = index
        self.last: Choice | None = None
        """The choice that was just made."""
        self._board.seek_moment(self.stop.moment if self.stop else self.stops[-1].following)

    def go_on(self) -> None:
        """Let the next thing happen. A disc is seen to fly."""
        if stop := self.stop:
            self.index, self.last = self.index + 1, None
            self._board.seek_moment(stop.following - 1)
            self._board.step(1)

    def choose(self, text: str) -> None:
        if (stop := self.stop) and (choice := next((each for each in stop.choices if say(each.text) == text), None)):
            if self.is_quiz or not choice.idea:
                self.go_on()
            self.last = None if self.is_quiz else choice
            self._pages.add_answer(Answer(stop.stored(choice), language()))
