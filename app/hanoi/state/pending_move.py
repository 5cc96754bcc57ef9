"""A move that hangs in the air without being made: one for the class to judge, or a program's illegal one."""

from typing import NamedTuple

from hanoi.core.puzzle.position import PEG_NAMES, Move
from hanoi.state.classroom import Game
from hanoi.text.captions import Caption, Line, Tone, move_words
from hanoi.text.language import say, tr


class Trial(NamedTuple):
    way: tuple[int, int] | None
    caption: Caption


def trial_of(game: Game) -> Trial | None:
    model, coach, page = game.model, game.coach, game.tutor.page
    if game.hand.peg is not None or game.clock.flight or coach.notice or coach.hint or coach.slip:
        return None
    if page and page.judge and (model.timeline.last, model.number) == (page.board.timeline.last, page.board.step):
        return _judged(game, *page.judge)
    report = game.checker.shown
    if (
        report
        and report.fault
        and model.number == model.timeline.listed == model.timeline.last.first == report.timeline.listed
    ):
        note = tr("The program's move {number:,} is not allowed", number=model.number + 1)
        return Trial(report.attempted, Caption(Line(say(report.fault), Tone.BAD), Line(note)))
    return None


def _judged(game: Game, src: int, dst: int) -> Trial:
    rules, position = game.model.puzzle.rules, game.model.step.position
    way = (
        move_words(Move(position[src][-1], src, dst), rules)
        if position[src]
        else f"{PEG_NAMES[src]} → {PEG_NAMES[dst]}"
    )
    verdict = Line(tr("Is this move allowed?"), Tone.ADVICE)
    if game.tutor.judged:
        refusal = rules.refusal(position, src, dst)
        verdict = Line(say(refusal), Tone.BAD) if refusal else Line(tr("Yes, that move is allowed"), Tone.GOOD)
    return Trial((src, dst), Caption(verdict, Line(way)))
