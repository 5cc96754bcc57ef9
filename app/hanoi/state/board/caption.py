"""What the caption over a board says at this moment."""

from typing import NamedTuple

from hanoi.core.puzzle.position import PEG_NAMES, Move, Position
from hanoi.core.rules.base import Rules
from hanoi.core.solve.alternating import clockwise
from hanoi.core.teach.hiding import Secret
from hanoi.core.teach.panels import PANELS
from hanoi.lazy import on_first_use
from hanoi.state.board.board import Board
from hanoi.text import amounts, captions, recursion
from hanoi.text.captions import Caption, Line, move_words
from hanoi.text.language import say, tr
from hanoi.text.tone import Tone

with on_first_use():
    from hanoi.text import moments


class PendingMove(NamedTuple):
    way: tuple[int, int] | None
    caption: Caption


def move_to_judge(rules: Rules, position: Position, way: tuple[int, int], judged: bool) -> PendingMove:
    src, dst = way
    words = (
        move_words(Move(position[src][-1], src, dst), rules)
        if position[src]
        else f"{PEG_NAMES[src]} → {PEG_NAMES[dst]}"
    )
    if not judged:
        verdict = Line(tr("Is this move allowed?"), Tone.ADVICE)
    elif refusal := rules.refusal(position, src, dst):
        verdict = Line(say(refusal), Tone.BAD)
    else:
        verdict = Line(tr("Yes, that move is allowed"), Tone.GOOD)
    return PendingMove(way, Caption(verdict, Line(words)))


def caption_of(board: Board, pending: PendingMove | None = None, advises: bool = True) -> Caption:
    """The board's caption. Pass `advises=False` if something else on the screen tells the class what to press."""
    caption, coach = _caption(board, pending, advises), board.feedback.coach
    if coach.reached and not (board.feedback.notice or board.clock.flight or board.hand.peg is not None):
        return caption._replace(headline=captions.praise(coach.reached, board.model.puzzle.rules))
    is_offered = coach.offers_help and not (board.feedback.predicting or board.feedback.slip) and board.hand.peg is None
    return caption._replace(note=captions.offer_of_help()) if is_offered else caption


def _caption(board: Board, pending: PendingMove | None, advises: bool) -> Caption:
    model, feedback, flight = board.model, board.feedback, board.clock.flight
    rules, move, last_move = model.puzzle.rules, model.step.move, model.last_move
    order = clockwise(model.puzzle) if PANELS[board.panel].board_look == "triangle" else None
    if feedback.notice:
        return Caption(Line(say(feedback.notice[0]), feedback.notice[1]))
    if flight and flight.lands_on is not None:
        if flight.block:
            return Caption(recursion.crossing(flight.block, back=flight.lands_on < model.number))
        if flight.lands_on > model.number and move:
            if order:
                return recursion.by_the_rule(model.number + 1, move, order, rules)
            return Caption(captions.moving(model.number + 1, move, rules), _standing_note(board))
        if last_move:
            return Caption(captions.rewinding(model.number, last_move, rules))
    if pending:
        return pending.caption
    if feedback.slip:
        return captions.slip(feedback.slip, rules)
    if feedback.hint:
        return captions.hint(feedback.hint, rules)
    headline, note = captions.at_rest(model.timeline, model.step, last_move)
    if (peg := board.hand.peg) is not None:
        disc = rules.label(model.step.position[peg][-1])
        holding = Line(tr("Disc {disc} from {src} to…", disc=disc, src=PEG_NAMES[peg]))
        advice = tr("Choose a marked peg") if board.hand.welcoming else tr("No peg can take it now: put it back")
        return Caption(holding, Line(advice))
    if model.level and model.focus and board.may_show(Secret.NEXT_MOVE):
        return recursion.next_stride(model.focus, not board.may_show(Secret.MINIMUM))
    if (model.stride == "line" or model.lines) and (line := _line_caption(board)):
        return line
    if model.can_wrap(1) and advises:
        return Caption(headline, Line(tr("Step forward to go again, with the blocks opened"), Tone.ADVICE))
    if order and last_move and not feedback.predicting:
        headline, named = recursion.by_the_rule(model.number, last_move, order, rules)
        note = note if note.text else named
    if not advises and not last_move and note.tone == Tone.PLAIN:
        note = Line()
    standing = _standing_note(board)
    if feedback.predicting and not standing.text:
        standing = Line(tr("Which move comes next? Make it on the board"), Tone.ADVICE)
    return Caption(headline, note if note.tone != Tone.PLAIN or not standing.text else standing)


def _line_caption(board: Board) -> Caption | None:
    trace, moment = board.model.trace, board.moment
    return moments.caption(trace, moment) if trace and moment else None


def _standing_note(board: Board) -> Line:
    model = board.model
    if model.busy:
        return Line(tr("Working out the shortest way…"))
    leg = model.timeline.leg_at(model.number)
    if model.timeline.parked and not leg.zero and not board.feedback.hint:
        return Line(tr("This way parks {discs} first", discs=amounts.discs(model.timeline.parked)))
    is_sure = leg.plan.missing or model.timeline.is_shortest_from(model.number)
    unsure = not is_sure and (leg.plan is not model.timeline.solution or not model.puzzle.is_standard)
    return Line(captions.may_be_longer()) if unsure and not leg.by_hand and not board.feedback.predicting else Line()
