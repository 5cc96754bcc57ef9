"""What a board looks like at this moment."""

from hanoi.core.history.route import Call
from hanoi.core.puzzle.position import Move
from hanoi.core.teach.hiding import Secret
from hanoi.core.teach.panels import PANELS
from hanoi.scene.picture import Airborne, Picture
from hanoi.state.board.board import Board
from hanoi.state.board.caption import PendingMove
from hanoi.text import recursion


def picture_of(board: Board, pending: PendingMove | None = None, reduced_motion: bool = False) -> Picture:
    model, feedback, flight = board.model, board.feedback, board.clock.flight
    suggested, outlined = None, range(0)
    if feedback.slip:
        suggested = feedback.slip.planned
    elif feedback.hint and feedback.shows_move:
        suggested = feedback.hint.move
    elif feedback.hint:
        outlined = range(feedback.hint.aim.disc, feedback.hint.aim.disc + 1)
    airborne = flight.airborne if flight else board.hand.airborne
    suggested = None if airborne else suggested
    if flight and reduced_motion:
        # An arrow stands for the flight.
        src, dst = flight.airborne.src, flight.airborne.dst
        airborne, suggested = None, Move(0, src, dst) if src != dst else None
    elif pending and pending.way and model.step.position[pending.way[0]]:
        airborne = Airborne(*pending.way, lifted=True, poised=True)
    picture = Picture(model.puzzle, model.step.position, airborne, board.hand.welcoming, suggested, outlined)
    return _with_call(picture, board) if PANELS[board.panel].board_look == "calls" else picture.beside(board.panel)


def _with_call(picture: Picture, board: Board) -> Picture:
    """Name the pegs' roles in the call that is pointed out, and outline its tower."""
    model, flight, per_size = board.model, board.clock.flight, picture.puzzle.rules.discs_per_size
    if not board.may_show(Secret.NEXT_MOVE):
        return picture._replace(roles=())
    block = flight.block if flight else model.block(1)
    # Even beside a block the roles are those of the lit line, which belongs to the block's caller.
    tower = frame.node.tower if (frame := board.frame) else None
    roles = tower.roles[: model.puzzle.pegs] if tower else ()
    if block and isinstance(call := block.part, Call):
        sizes = block.sizes
        if board.hand.peg is None and not picture.suggested:
            picture = picture._replace(badge=(call.src, recursion.badge(call, not board.may_show(Secret.MINIMUM))))
    elif tower:
        sizes = range(tower.smaller + 1, tower.smaller + tower.discs + 1)
    else:
        return picture._replace(roles=())
    discs = range((sizes.start - 1) * per_size + 1, (sizes.stop - 1) * per_size + 1)
    return picture._replace(roles=roles, outlined=picture.outlined or discs)
