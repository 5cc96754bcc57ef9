"""The board in the window: shows the game, and turns taps and drags into what the hand does."""

from math import dist

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent

from hanoi.core.history.route import Call
from hanoi.core.puzzle.position import Move
from hanoi.core.teach.panels import CALL_PANELS
from hanoi.scene.geometry import Point
from hanoi.scene.picture import Airborne, Picture
from hanoi.state.classroom import Game
from hanoi.state.pending_move import trial_of
from hanoi.text import recursion
from hanoi.text.language import tr
from hanoi.ui.widgets.canvas import Canvas, point_of
from hanoi.ui.widgets.look import Look

_WOBBLE = 18
"""A finger that slides less than this is still tapping."""


def picture_of(game: Game) -> Picture:
    model, coach, flight = game.model, game.coach, game.clock.flight
    suggested, outlined = None, range(0)
    if coach.slip:
        suggested = coach.slip.planned
    elif coach.hint and coach.shows_move:
        suggested = coach.hint.move
    elif coach.hint:
        outlined = range(coach.hint.aim.disc, coach.hint.aim.disc + 1)
    airborne = flight.airborne if flight else game.hand.airborne
    suggested = None if airborne else suggested
    if flight and game.preferences.is_on("reduced_motion"):
        # An arrow stands for the flight.
        src, dst = flight.airborne.src, flight.airborne.dst
        airborne, suggested = None, Move(0, src, dst) if src != dst else None
    elif (trial := trial_of(game)) and trial.way and model.step.position[trial.way[0]]:
        airborne = Airborne(*trial.way, lifted=True, poised=True)
    picture = Picture(model.puzzle, model.step.position, airborne, game.hand.welcoming, suggested, outlined)
    return _with_call(picture, game) if game.panel in CALL_PANELS else picture.beside(game.panel)


def _with_call(picture: Picture, game: Game) -> Picture:
    """Name the pegs' roles in the call in hand, and outline its tower."""
    model, flight, per_size = game.model, game.clock.flight, picture.puzzle.rules.discs_per_size
    block = flight.block if flight else model.block(1)
    task = block or (model.focus and model.focus.subject)
    going_back = flight and not block and (flight.lands_on or 0) <= model.number
    if task is None or not isinstance(call := task.part, Call) or going_back or game.coach.predicting:
        return picture._replace(roles=())
    roles = {**dict.fromkeys(call.spare, tr("via")), call.src: tr("from"), call.dst: tr("to")}
    discs = range((task.sizes.start - 1) * per_size + 1, task.largest * per_size + 1)
    shows_badge = block and game.hand.peg is None and not picture.suggested
    return picture._replace(
        roles=tuple(roles.get(peg, "") for peg in range(model.puzzle.pegs)),
        outlined=picture.outlined or discs,
        badge=(call.src, recursion.badge(call, "count" in game.hidden)) if shows_badge else None,
    )


class BoardView(Canvas):
    def __init__(self, game: Game, look: Look) -> None:
        super().__init__(picture_of(game), look)
        self._game = game
        self._pressed: Point | None = None
        self._tapped_again = False
        self.setObjectName("board")
        self.setAccessibleName(tr("Board"))
        game.changed.connect(self._draw)
        game.clock.ticked.connect(self._draw)
        game.model.changed.connect(self._describe)
        self._describe()

    def _draw(self) -> None:
        self.board.show(picture_of(self._game))

    def _describe(self) -> None:
        model = self._game.model
        self.setAccessibleDescription("; ".join(model.index(row).data() for row in range(model.rowCount())))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        hand, point = self._game.hand, point_of(event)
        peg = self.board.layout.peg_at(point)
        # A second press on the held disc's peg may be the start of a drag, so it waits for the release.
        self._tapped_again = peg == hand.peg
        if not self._tapped_again:
            hand.touch(peg)
        self._pressed = point if hand.peg is not None else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        hand, point = self._game.hand, point_of(event)
        if self._pressed is None:
            return
        if not event.buttons() & Qt.MouseButton.LeftButton:
            # The release went elsewhere, to a dialog for instance.
            self._pressed = None
            hand.put()
        elif hand.at or dist(point, self._pressed) > self.look.px(_WOBBLE):
            hand.drag(self.carried_foot(point))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton or self._pressed is None:
            return
        hand, point, pressed, self._pressed = self._game.hand, point_of(event), self._pressed, None
        if hand.at or dist(point, pressed) > self.look.px(_WOBBLE):
            # A disc carried high passes over the caption, so only the sides and the bottom cancel.
            on_board = 0 <= point[0] <= self.width() and point[1] <= self.height()
            hand.put(self.board.layout.peg_at(point) if on_board else None)
        elif self._tapped_again:
            hand.put()
