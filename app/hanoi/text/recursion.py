"""Words for calls, blocks and the rule without recursion."""

from hanoi.core.history.calls import Focus, Task
from hanoi.core.history.route import Call
from hanoi.core.numbers import brief
from hanoi.core.puzzle.position import PEG_NAMES, Move
from hanoi.core.rules.base import Rules
from hanoi.text import amounts
from hanoi.text.captions import Caption, Line, move_number, move_words
from hanoi.text.language import tr
from hanoi.text.tone import Tone


def task_words(task: Task) -> str:
    part = task.part
    return part_words(part.discs if isinstance(part, Call) else 0, task.largest, part.src, part.dst)


def part_words(discs: int, largest: int, src: int, dst: int) -> str:
    """A tower of so many discs, or with none a single move. The two must not be mistaken for each other."""
    way = f"{PEG_NAMES[src]} → {PEG_NAMES[dst]}"
    if discs:
        return tr("tower of {count:,}: {way}", count=discs, way=way)
    return tr("move disc {disc}: {way}", disc=largest, way=way)


def open_calls(found: Focus) -> str:
    """In the form that the `calls` widget promises."""
    calls = (task.part for task in found.tasks[:-1])
    words = (f"{amounts.discs(call.discs)} {PEG_NAMES[call.src]} → {PEG_NAMES[call.dst]}" for call in calls)
    return "; ".join(words) or task_words(found.in_hand)


def badge(call: Call, hide_length: bool) -> str:
    return amounts.discs(call.discs) + ("" if hide_length else f" · {amounts.moves(call.length)}")


def _tower(task: Task) -> str:
    part = task.part
    return tr(
        "the {count:,}-disc tower from {src} to {dst}",
        count=part.discs,
        src=PEG_NAMES[part.src],
        dst=PEG_NAMES[part.dst],
    )


def crossing(block: Task, back: bool) -> Line:
    if back:
        return Line(tr("Back over {tower}", tower=_tower(block)))
    return Line(
        tr(
            "Moves {first}–{last}: {tower}",
            first=move_number(block.first + 1, 9),
            last=move_number(block.end, 9),
            tower=_tower(block),
        )
    )


def next_stride(found: Focus, hide_length: bool) -> Caption:
    task, caller = found.in_hand, found.caller
    one = tr(
        "disc {disc} from {src} to {dst}", disc=task.largest, src=PEG_NAMES[task.part.src], dst=PEG_NAMES[task.part.dst]
    )
    headline = Line(tr("Now move {what}", what=_tower(task) if found.is_block else one))
    if caller is None or hide_length or not 1 < caller.part.length < 10**9:
        return Caption(headline)
    lengths = " + ".join(brief(inner.part.length) for inner in caller.parts())
    return Caption(
        headline, Line(f"{amounts.discs(caller.part.discs)}: {lengths} = {amounts.moves(caller.part.length)}")
    )


def alternating_rules() -> tuple[str, str]:
    return tr("1. Move disc 1 one peg clockwise."), tr("2. Make the only other legal move.")


def by_the_rule(number: int, move: Move, clockwise: tuple[int, int, int], rules: Rules) -> Caption:
    tone = Tone.PLAIN
    if move.disc > 1:
        why = tr("the only other legal move")
    elif clockwise[clockwise.index(move.dst) - 1] == move.src:
        why = tr("disc 1 goes clockwise")
    else:
        why, tone = tr("disc 1 goes against the arrow"), Tone.BAD
    return Caption(
        Line(tr("Move {number}: {move}", number=move_number(number), move=why), tone), Line(move_words(move, rules))
    )


def no_calls(solved: bool) -> str:
    if solved:
        return tr("Every call has returned.")
    return tr("No call is running: these moves were made by hand, listed, or found by a search.")
