"""The cards that come and go around the teacher's board, on the first screen and on the stage."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QWidget

from hanoi.core.rules.base import Offer
from hanoi.core.teach.grading import GameGrade, Score, grade_game, score_of
from hanoi.core.teach.hiding import Secret
from hanoi.core.teach.panels import OVERVIEW, PANELS
from hanoi.lazy import on_first_use
from hanoi.state.board.board import Board
from hanoi.state.classroom import Classroom
from hanoi.state.open_lesson import OpenLesson
from hanoi.text.language import tr
from hanoi.ui.frame.commands import Actions
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.on_demand import OnDemand

with on_first_use():
    from hanoi.ui.frame import page_picture
    from hanoi.ui.panels import prediction, result, review
    from hanoi.ui.panels.trace import tree

_ROOM_FOR_THE_TREE = 400


def has_result(classroom: Classroom) -> bool:
    """A result takes the overview's place in free play. Its stars would tell whether a count is the minimum."""
    board = classroom.board
    is_free_play = not classroom.pages.lesson and board.panel == OVERVIEW
    return is_free_play and board.may_show(Secret.MINIMUM) and board.feedback.score is not None


def has_review(classroom: Classroom, shows_result: bool) -> bool:
    feedback = classroom.board.feedback
    if feedback.review is None or classroom.checker.shows_a_failure:
        return False
    if classroom.pages.lesson and grade_game(feedback.review) is GameGrade.MOSTLY_THE_APP:
        return False
    return feedback.is_review_open or not shows_result


def result_card(classroom: Classroom, look: Look, actions: Actions, is_needed: Callable[[], object]) -> OnDemand:
    board = classroom.board

    def others() -> list[Score]:
        same = (each.timeline for each in board.model.earlier if each.timeline.puzzle == board.model.puzzle)
        return list(filter(None, map(score_of, same)))

    def make() -> QWidget:
        onward = result.Onward(tr("One more disc"), "oneMoreDisc", actions["moreDiscs"].trigger)
        return result.ResultCard(board, look, onward, board.restart, others)

    return OnDemand(look, is_needed, make, classroom.changed)


def review_card(classroom: Classroom, look: Look, is_needed: Callable[[], object], is_tall: bool = False) -> OnDemand:
    """The tall one goes beside the board, and the other under it."""

    def make() -> QWidget:
        return (review.ReviewCard if is_tall else review.ReviewPanel)(classroom.board, look, classroom.results)

    return OnDemand(look, is_needed, make, classroom.changed, look.changed)


def prediction_card(board: Board, look: Look) -> OnDemand:
    return OnDemand(
        look, lambda: board.feedback.predicting, lambda: prediction.PredictionCard(board, look), board.changed
    )


class InPlaceOfTower(OnDemand):
    """On a page with no tower it hides the board's pane, and shows the page's picture or empty room."""

    def __init__(self, pages: OpenLesson, look: Look, pane: QWidget) -> None:
        def is_needed() -> bool:
            return bool(pages.page and not pages.page.has_tower)

        super().__init__(
            look, is_needed, lambda: page_picture.PagePicture(lambda: pages.page, look, pages.changed), pages.changed
        )
        self._pane = pane

    def refresh(self) -> None:
        super().refresh()
        self._pane.setVisible(not self.is_needed())


class TreeUnderBoard(OnDemand):
    """While the code is open, its call tree goes under the board if there is room, as on the workbench."""

    def __init__(self, board: Board, look: Look, pane: QWidget, shows_code: Callable[[], object]) -> None:
        def is_needed() -> bool:
            has_code = board.panel == "recursion" and board.model.puzzle.offers(Offer.LISTING) and shows_code()
            is_open = all(map(board.may_show, PANELS["recursion"].gives_away)) and board.feedback.review is None
            return bool(has_code) and is_open and pane.height() >= look.px(_ROOM_FOR_THE_TREE)

        super().__init__(look, is_needed, lambda: tree.TreeView(board, look), board.changed)
        pane.installEventFilter(self)

    def restyle(self) -> None:
        self.setContentsMargins(self.look.px(16), 0, self.look.px(12), self.look.margin(12))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self.refresh()
        return False
