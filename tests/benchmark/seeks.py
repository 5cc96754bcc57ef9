"""The model's cursor sent to random steps."""

import gc
import random

from measuring import application, milliseconds, summary

from hanoi.core.history.timeline import Timeline
from hanoi.core.puzzle.puzzle import Puzzle, most_sizes
from hanoi.core.rules import CLASSIC, RULES
from hanoi.state.board.model import HanoiModel


def run():
    application()
    cases = [
        (64, 3, CLASSIC),
        (1000, 20, CLASSIC),
        *((most_sizes(rules), 3, rules) for rules in RULES.values() if rules.method),
    ]
    for sizes, pegs, rules in cases:
        model, chance = HanoiModel(Timeline.of(Puzzle.of_towers(sizes, pegs, rules))), random.Random(1)
        gc.freeze()
        times = [milliseconds(model.seek, chance.randrange(model.timeline.length)) for _ in range(200)]
        print(f"  {rules.name}, {model.puzzle.discs} discs, {pegs} pegs: {summary(times)}")
