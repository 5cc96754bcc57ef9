"""What a board looks like at this moment."""

from hanoi.core.history.route import Call
from hanoi.core.puzzle.position import Move
from hanoi.core.rules.base import Rules
from hanoi.core.teach.hiding import Secret
from hanoi.core.teach.hints import Hint
from hanoi.core.teach.panels import PANELS
from hanoi.scene.picture import Airborne, Ghost, Picture
from hanoi.state.board.board import Board
from hanoi.state.board.caption import PendingMove
from hanoi.text import recursion


def _ghosts(subgoal: Hint, rules: Rules) -> tuple[Ghost, ...]:
    """The smaller discs where they must be. Once they are there, the large disc where it goes."""
    disc, _, dst = subgoal.aim
    if subgoal.is_one_move:
        return (Ghost(dst, len(subgoal.before[dst]), (disc,)),)
    stacks = ((peg, subgoal.before[peg]) for peg in subgoal.aside)
    smaller = (
        (peg, stack, tuple(each for each in stack if rules.size(each) < rules.size(disc))) for peg, stack in stacks
    )
    return tuple(Ghost(peg, len(stack) - len(top), top) for peg, stack, top in smaller)


def picture_of(board: Board, pending: PendingMove | None = None, reduced_motion: bool = False) -> Picture:
    model, feedback, flight = board.model, board.feedback, board.clock.flight
    suggested, outlined, subgoal = None, range(0), feedback.coach.subgoal
    ghosts: tuple[Ghost, ...] = ()
    if feedback.slip:
        suggested = feedback.slip.planned
    elif subgoal and feedback.coach.shows_move:
        suggested = subgoal.move
    elif subgoal:
        outlined, ghosts = range(subgoal.aim.disc, subgoal.aim.disc + 1), _ghosts(subgoal, model.puzzle.rules)
    airborne = flight.airborne if flight else board.hand.airborne
    suggested = None if airborne else suggested
    if flight and reduced_motion:
        # An arrow stands for the flight.
        src, dst = flight.airborne.src, flight.airborne.dst
        airborne, suggested = None, Move(0, src, dst) if src != dst else None
    elif pending and pending.way and model.step.position[pending.way[0]]:
        airborne = Airborne(*pending.way, lifted=True, poised=True)
    picture = Picture(model.puzzle, model.step.position, airborne, board.hand.welcoming, suggested, outlined)
    picture = picture._replace(ghosts=ghosts) if ghosts else picture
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
