"""Where each part of the stage goes. It depends on the page and never on the beat, so nothing moves under the ink."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QRect

from hanoi.ui.widgets.look import Look

WIDEST_VIEW = 0.52
"""As a share of the stage."""
_WORDS_SHARES = (0.44, 0.5, 0.56, 0.62)
_TALLEST_WORDS_OVER_A_BOARD, _TALLEST_WORDS_OVER_A_BODY = 0.55, 0.4
_TIMER_WIDTH, _SMALLEST_BOARD, _CAPTIONS_HEIGHT = 190, 120, 94

WordsHeight = Callable[[int], int]
"""What the words need at a width."""
ViewWidths = tuple[int, int]
"""The one that the view would like, and the least."""


class Regions(NamedTuple):
    words: QRect
    counter: QRect
    timer: QRect
    captions: QRect
    board: QRect
    view: QRect
    caption_scale: float
    body: QRect = QRect()
    picture: QRect = QRect()


def _between(left: float, top: float, right: float, bottom: float) -> QRect:
    return QRect(round(left), round(top), round(right) - round(left), round(bottom) - round(top))


def head_height(look: Look) -> int:
    return look.px(52 if look.is_short else 68)


def _timer(room: QRect, top: int, look: Look) -> QRect:
    return _between(room.width() - look.px(_TIMER_WIDTH + 20), top, room.width() - look.px(20), top + head_height(look))


def _under_captions(box: QRect, look: Look, scale: float) -> tuple[QRect, QRect, float]:
    scale = min(scale, 0.9) if look.is_short else scale
    height = look.px(58 * scale) + look.px(36 * scale)
    return QRect(box.left(), box.top(), box.width(), height), box.adjusted(0, height, 0, 0), scale


def _board_alone(room: QRect, look: Look) -> Regions:
    top, bottom, side = room.top() + look.margin(12), room.top() + room.height(), look.px(_TIMER_WIDTH + 28)
    captions, board, scale = _under_captions(_between(0, top, room.width(), bottom), look, 1.3)
    counter = _between(look.px(28), top, side, top + captions.height())
    return Regions(
        QRect(), counter, _timer(room, top, look), captions.adjusted(side, 0, -side, 0), board, QRect(), scale
    )


def _words_beside_board(room: QRect, look: Look, words_height: WordsHeight) -> Regions:
    px, width, bottom = look.px, room.width(), room.top() + room.height()
    left, top = round(width * 0.04), room.top() + look.margin(32)
    most = bottom - top - head_height(look)
    edges = [round(width * share) for share in _WORDS_SHARES]
    edge = next((edge for edge in edges if words_height(edge - left) <= most), edges[-1])
    counter_top = max(top + min(words_height(edge - left), most), bottom - px(140))
    timer = _timer(room, room.top() + look.margin(12), look)
    captions, board, scale = _under_captions(_between(edge, timer.bottom(), width - px(12), bottom), look, 1.2)
    captions.adjust(px(20), 0, -px(20), 0)
    counter = _between(left, counter_top, edge, min(bottom, counter_top + px(116)))
    return Regions(_between(left, top, edge, counter_top), counter, timer, captions, board, QRect(), scale)


def _head_and_view(room: QRect, look: Look, edge: int, top: int, timed: bool) -> tuple[QRect, QRect, QRect]:
    """To the right of `edge`: the row for the counter, the timer's place in it, and the view under them."""
    px, right, timer = look.px, room.width() - look.px(20), _timer(room, top, look)
    timer.setLeft(max(timer.left(), (edge + right) // 2 + px(20)))
    head = _between(edge + px(6), top, timer.left() - px(8) if timed else right, top + timer.height())
    return head, timer, _between(edge, top + timer.height() + px(4), right, room.top() + room.height())


def _with_view(room: QRect, look: Look, words_height: WordsHeight | None, widths: ViewWidths, timed: bool) -> Regions:
    """As the words grow, the view narrows, then the board shrinks, and at last the words go across the top."""
    px, width, bottom = look.px, room.width(), room.top() + room.height()
    left, top, right = px(28), room.top() + look.margin(12), width - px(20)
    wanted, least = (right - min(each, round(width * WIDEST_VIEW)) for each in widths)

    def over_board(edge: int, words: QRect, view_top: int) -> Regions:
        counter, timer, view = _head_and_view(room, look, edge, view_top, timed)
        column = _between(0, top + words.height(), edge, bottom)
        captions, board, scale = _under_captions(column, look, 0.95 if words_height else 1.3)
        return Regions(words, counter, timer, captions, board, view, scale)

    if not words_height:
        return over_board(wanted, QRect(), top)
    most = round(room.height() * _TALLEST_WORDS_OVER_A_BOARD)
    for edge in (wanted, (wanted + least) // 2, least):
        words = QRect(left, top, edge - px(24) - left, words_height(edge - px(24) - left))
        if words.height() <= most:
            return over_board(edge, words, top)
    if words.bottom() < bottom:
        # The caption goes beside the counter.
        head, timer, view = _head_and_view(room, look, least, top, timed)
        counter, captions = QRect(head), head.adjusted(head.width() * 3 // 10, 0, 0, 0)
        counter.setRight(captions.left() - 1)
        board = _between(0, words.bottom() + 1, least, bottom)
        if board.height() < px(_SMALLEST_BOARD):
            board = QRect(view.left(), view.top(), view.width(), view.height() * 3 // 10)
            view.setTop(board.bottom() + 1)
        return Regions(words, counter, timer, captions, board, view, (head.height() - 2) / px(_CAPTIONS_HEIGHT))
    across = QRect(left, top, right - left, min(words_height(right - left), most))
    return over_board(wanted, across, across.bottom() + 1)


def words_over_body(room: QRect, look: Look, words_height: WordsHeight, timed: bool) -> Regions:
    left, top, bottom = look.px(28), room.top() + look.margin(12), room.top() + room.height()
    timer = _timer(room, top, look)
    width = (timer.left() if timed else room.width()) - 2 * left
    words = QRect(left, top, width, min(words_height(width), round(room.height() * _TALLEST_WORDS_OVER_A_BODY)))
    body = _between(
        look.px(12), max(words.bottom(), timer.bottom() if timed else 0) + 1, room.width() - look.px(12), bottom
    )
    return Regions(words, QRect(), timer, QRect(), QRect(), QRect(), 1, body)


def words_without_tower(room: QRect, look: Look, words_height: WordsHeight, width_beside: int, timed: bool) -> Regions:
    """`body` is the room for a picture or a view, which would like `width_beside`. With 0 the words are alone."""
    px, width, bottom = look.px, room.width(), room.top() + room.height()
    left, top = round(width * 0.04), room.top() + look.margin(32)
    timer = _timer(room, room.top() + look.margin(12), look)
    if not width_beside:
        words = _between(2 * left, timer.bottom() if timed else top, width - 2 * left, bottom - look.margin(20))
        return Regions(words, QRect(), timer, QRect(), QRect(), QRect(), 1)
    edge = width - min(width_beside, round(width * 0.58))
    while words_height(edge - left - px(24)) > bottom - top and edge < width * 0.55:
        edge += px(20)
    body = _between(edge, timer.bottom() if timed else timer.top(), width - px(20), bottom)
    return Regions(_between(left, top, edge - px(24), bottom), QRect(), timer, QRect(), QRect(), QRect(), 1, body)


def lay_out(
    room: QRect, look: Look, words_height: WordsHeight | None, widths: ViewWidths | None, timed: bool
) -> Regions:
    """Only the counter gives way to the timer."""
    if widths:
        return _with_view(room, look, words_height, widths, timed)
    return _words_beside_board(room, look, words_height) if words_height else _board_alone(room, look)
