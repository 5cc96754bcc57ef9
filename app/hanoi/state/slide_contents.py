"""What a slide shows besides the board."""

from PySide6.QtCore import QObject, Signal

from hanoi.core.teach.grading import GameGrade, grade_game
from hanoi.core.teach.panels import OVERVIEW
from hanoi.state.board.board import Board
from hanoi.state.open_lesson import OpenLesson

_ON_CARDS = ("formula", "pegs")
"""The answers that have a card in the overview. The count is beside the counter."""


class SlideContents(QObject):
    changed = Signal()

    def __init__(self, board: Board, pages: OpenLesson, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._board, self._pages = board, pages
        self._choice: tuple[str, bool] | None = None
        """A panel that the teacher has brought out or put away."""
        pages.turned.connect(self._begin_page)

    @property
    def _chosen(self) -> bool | None:
        return self._choice[1] if self._choice and self._choice[0] == self._board.panel else None

    @property
    def cards(self) -> tuple[str, ...]:
        """A lesson's page shows of the overview only what it reveals there."""
        page = self._pages.page
        if not page or self._board.panel != OVERVIEW or self._chosen is not None:
            return ()
        return tuple(answer for answer in _ON_CARDS if answer in page.reveal)

    @property
    def shows_panel(self) -> bool:
        if self._chosen is not None:
            return self._chosen
        return not self._pages.page or self._board.panel != OVERVIEW

    @property
    def shows_debugger(self) -> bool:
        """A page that only pictures the calls is run by the clicker, and may be for a class that has no programming."""
        page = self._pages.page
        if page and page.kind.is_exercise:
            return False
        if not page or page.board.by_line or self._board.panel != page.board.panel:
            return True
        return page.board.panel == "recursion" and not page.board.blocks

    @property
    def shows_view(self) -> bool:
        return self.shows_panel or bool(self.cards)

    @property
    def shows_minimum(self) -> bool:
        """Beside the counter, once it is not hidden. A page shows it only if that is what the page is about."""
        page = self._pages.page
        if not page:
            return not (self.shows_panel and self._board.panel == OVERVIEW)
        if "formula" in self.cards:
            return False
        return "count" in page.board.hidden or page.kind.needs_fewest

    @property
    def counts_moves(self) -> bool:
        """A page on which nothing moves has no use for “0 moves”."""
        page = self._pages.page
        return bool(not page or page.kind.is_by_hand or page.until is not None or self._board.model.number)

    @property
    def invites_other_sizes(self) -> bool:
        """A task beside the class results is there to be tried with several towers."""
        page = self._pages.page
        return bool(page and page.kind.is_by_hand) and self._board.panel == "results"

    @property
    def shows_review(self) -> bool:
        """In a lesson's view. Without the minimum it says no more than the class results do."""
        board = self._board
        is_repeated = self.shows_panel and board.panel == "results" and not board.may_show_review
        review = board.feedback.review if self._pages.lesson else None
        return bool(review and grade_game(review) is not GameGrade.MOSTLY_THE_APP) and not is_repeated

    def toggle_view(self) -> None:
        self._choice = self._board.panel, not self.shows_view
        self.changed.emit()

    def bring_out_panel(self) -> None:
        self._choice = self._board.panel, True
        self.changed.emit()

    def _begin_page(self) -> None:
        self._choice = None
