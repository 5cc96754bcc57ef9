"""What the caption says: a headline and a smaller note under it."""

from typing import NamedTuple

from hanoi.core.history.legs import Leg
from hanoi.core.history.move_grade import MoveGrade
from hanoi.core.history.route import Step
from hanoi.core.history.timeline import Timeline
from hanoi.core.numbers import brief, grouped
from hanoi.core.puzzle.position import PEG_NAMES, Move, tower_peg
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.rules import CLASSIC
from hanoi.core.rules.base import Rules
from hanoi.core.teach.hints import Hint, no_way, remark
from hanoi.text import amounts
from hanoi.text.language import say, tr
from hanoi.text.tone import Tone


class Line(NamedTuple):
    text: str = ""
    tone: Tone = Tone.PLAIN


class Caption(NamedTuple):
    headline: Line
    note: Line = Line()


def move_words(move: Move, rules: Rules) -> str:
    disc, src, dst = rules.label(move.disc), PEG_NAMES[move.src], PEG_NAMES[move.dst]
    return tr("disc {disc} from {src} to {dst}", disc=disc, src=src, dst=dst)


def move_number(number: int, longest: int = 26) -> str:
    """The end of a long number is the part that changes, and the counter gives its size."""
    text = grouped(number)
    return text if len(text) <= longest else f"…{text[-11 if longest > 11 else -7 :]}"


def moving(number: int, move: Move, rules: Rules) -> Line:
    return Line(tr("Move {number}: {move}", number=move_number(number), move=move_words(move, rules)))


def rewinding(number: int, move: Move, rules: Rules) -> Line:
    return Line(tr("Back over move {number}: {move}", number=move_number(number), move=move_words(move, rules)))


def task(puzzle: Puzzle) -> Line:
    src, dst = tower_peg(puzzle.start), puzzle.goal_peg
    if not puzzle.discs:
        return Line(tr("No discs, so no moves are needed"))
    if puzzle.solved_by(puzzle.start):
        return Line(tr("The discs are already at the goal"))
    if puzzle.is_standard and not puzzle.rules.one_tower:
        return Line(tr("Make the two towers change places"))
    if dst is None:
        return Line(tr("Make the board match the goal picture"))
    if src is None or src == dst:
        return Line(tr("Build the whole tower on {dst}", dst=PEG_NAMES[dst]))
    return Line(
        tr(
            "Move {discs} from {src} to {dst}",
            discs=amounts.discs(puzzle.discs),
            src=PEG_NAMES[src],
            dst=PEG_NAMES[dst],
        )
    )


def after_moves_made(timeline: Timeline, shows_minimum: bool) -> str:
    """A total is given only while it is the minimum: “16 of 16” would read as full marks."""
    if not shows_minimum or timeline.solution.missing:
        return tr("of {total}", total="?")
    if timeline.reaches_goal and timeline.length == timeline.solution.length:
        return tr("of {total}", total=brief(timeline.length))
    return tr("made; {name} {count}", name=minimum_name(timeline), count=brief(timeline.solution.length))


def minimum_name(timeline: Timeline) -> str:
    return tr("minimum") if timeline.solution.shortest or timeline.solution.missing else tr("best known")


def attempt(timeline: Timeline) -> str:
    puzzle, played = timeline.puzzle, timeline.last.first
    values = {"discs": amounts.discs(puzzle.discs), "pegs": amounts.pegs(puzzle.pegs), "moves": amounts.moves(played)}
    if played == timeline.length and timeline.reaches_goal:
        return tr("{discs}, {pegs}: solved in {moves}", **values)
    return tr("{discs}, {pegs}: left after {moves}", **values)


def at_rest(timeline: Timeline, step: Step, last_move: Move | None) -> Caption:
    puzzle = timeline.puzzle
    if last_move is None:
        return Caption(task(puzzle), _opening_note(timeline))
    headline = moving(step.number, last_move, puzzle.rules)
    noted = remark(timeline, step)
    if puzzle.solved_by(step.position):
        solved = tr("Solved in {moves}", moves=amounts.moves(step.number))
        return Caption(headline, Line(tr("{one}. {two}", one=solved, two=noted) if noted else solved, Tone.GOOD))
    if noted:
        return Caption(headline, Line(say(noted), Tone.ADVICE))
    leg = timeline.leg_at(step.number - 1)
    return Caption(headline, prediction(leg, puzzle.rules) if leg.by_hand and leg.by_hand.predicted else Line())


def _opening_note(timeline: Timeline) -> Line:
    puzzle = timeline.puzzle
    if not puzzle.discs:
        return Line(tr("Press + beside Discs to add one"))
    if stuck := no_way(timeline, 0):
        return Line(say(stuck), Tone.ADVICE)
    if not timeline.length:
        return Line()
    if puzzle.rules != CLASSIC:
        return Line(say(puzzle.rules.summary))
    return Line(tr("Press play to watch, or move a disc yourself"))


def planned_move(leg: Leg, rules: Rules) -> str:
    move = leg.planned
    return move_words(move, rules) if move else tr("stop, since the puzzle was solved")


def prediction(leg: Leg, rules: Rules) -> Line:
    match leg.verdict:
        case MoveGrade.BEST:
            return Line(tr("Right! That is a best move"), Tone.GOOD)
        case MoveGrade.AS_GOOD_AS_KNOWN:
            return Line(tr("Right! We know of no better move"), Tone.GOOD)
        case MoveGrade.WASTEFUL:
            return Line(tr("Not a best move. Better: {move}", move=planned_move(leg, rules)), Tone.BAD)
        case MoveGrade.DETOUR:
            return Line(tr("A detour: this position could be had in fewer moves. It is not scored"), Tone.ADVICE)
        case MoveGrade.DEAD_END:
            return Line(tr("That move leads to a dead end. Better: {move}", move=planned_move(leg, rules)), Tone.BAD)
        case MoveGrade.UNJUDGED:
            return Line(tr("We can't tell whether that is a best move, so it is not scored"), Tone.ADVICE)
    return Line()


def slip(leg: Leg, rules: Rules) -> Caption:
    headline = tr("Move {number} wasted {moves}", number=move_number(leg.first + 1), moves=amounts.moves(leg.waste))
    played = move_words(leg.by_hand.move, rules) if leg.by_hand else ""
    note = tr("Played: {played}. Better: {move}", played=played, move=planned_move(leg, rules))
    return Caption(Line(headline, Tone.BAD), Line(note, Tone.ADVICE))


def hint(advice: Hint, rules: Rules) -> Caption:
    if advice.is_one_move:
        headline = tr("Hint: move {move}", move=move_words(advice.move, rules))
    else:
        goes = tr("Disc {disc} must go to {dst}", disc=rules.label(advice.aim.disc), dst=PEG_NAMES[advice.aim.dst])
        headline = tr("{sentence}. {more}", sentence=goes, more=subgoal(advice, rules))
    return Caption(Line(headline, Tone.ADVICE), Line("" if advice.shortest else may_be_longer()))


def may_be_longer() -> str:
    return tr("This way reaches the goal, but may not be the shortest")


def _smaller_discs(advice: Hint, rules: Rules) -> str:
    """Empty for disc 1 by itself."""
    smaller = rules.size(advice.aim.disc) - 1
    if smaller * rules.discs_per_size == 1:
        return ""
    return f"1–{smaller}" if smaller > 1 else tr("{most} and {last}", most=rules.label(1), last=rules.label(2))


def subgoal(advice: Hint, rules: Rules, shows_move: bool = False) -> str:
    if advice.is_one_move and shows_move:
        return tr("Move {move}", move=move_words(advice.move, rules))
    if advice.is_one_move:
        return tr("Now disc {disc} can go to {dst}", disc=rules.label(advice.aim.disc), dst=PEG_NAMES[advice.aim.dst])
    span, pegs = _smaller_discs(advice, rules), amounts.peg_list(advice.aside)
    if not span:
        return tr("Disc 1 must first go to {pegs}", pegs=pegs)
    if len(advice.aside) > 1:
        return tr("Discs {span} must first make way, as on {pegs} here", span=span, pegs=pegs)
    return tr("Discs {span} must first go to {pegs}", span=span, pegs=pegs)


def praise(advice: Hint, rules: Rules) -> Line:
    return Line(tr("Well done! The way is clear for disc {disc}", disc=rules.label(advice.aim.disc)), Tone.GOOD)


def offer_of_help() -> Line:
    return Line(tr("Stuck? A hint gives you a smaller goal"), Tone.ADVICE)
