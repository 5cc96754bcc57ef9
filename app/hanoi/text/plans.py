"""A plan's steps, in words and as code."""

from hanoi.core.puzzle.position import PEG_NAMES, Move
from hanoi.core.teach.plans import Tower
from hanoi.text.language import tr

FUNCTION_HEAD = "def hanoi(n, src, via, dst):", "    if n == 0: return"
FUNCTION_STEPS = "    hanoi(n - 1, src, dst, via)", '    print(src, "->", dst)', "    hanoi(n - 1, via, src, dst)"


def smaller_tower(discs: int) -> str:
    return tr("disc 1") if discs == 1 else tr("discs 1–{last}", last=discs)


def step_words(tower: Tower, step: Move) -> str:
    """`step` is a move on the board of two discs."""
    way = f"{PEG_NAMES[step.src]} → {PEG_NAMES[step.dst]}"
    if step.disc == 1:
        return tr("A friend moves {discs}: {way}", discs=smaller_tower(tower.discs - 1), way=way)
    return tr("You move disc {disc}: {way}", disc=tower.discs, way=way)


def three_steps(tower: Tower) -> list[str]:
    return [step_words(tower, Move(disc, *way)) for disc, way in zip((1, 2, 1), tower.steps, strict=True)]


def as_calls(tower: Tower) -> tuple[str, str, str]:
    move = f'    print("{PEG_NAMES[tower.src]} -> {PEG_NAMES[tower.dst]}")'
    return f"    {tower.inside(0).call}", move, f"    {tower.inside(2).call}"
