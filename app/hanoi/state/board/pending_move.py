"""A move that hangs in the air without being made: one for the class to judge, or a program's illegal one."""

from typing import NamedTuple

from hanoi.core.puzzle.position import PEG_NAMES, Move, Position
from hanoi.core.rules.base import Rules
from hanoi.text.captions import Caption, Line, Tone, move_words
from hanoi.text.language import say, tr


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
