"""Positions in writing: stacks split by `/`, bottom disc first, as in `5,2,1/4/3`. A lone letter is a whole tower."""

import re
import unicodedata
from collections import Counter
from itertools import pairwise

from hanoi.core.phrase import Phrase, Problem, excerpt
from hanoi.core.puzzle.position import PEG_NAMES, Position, disc_count, tower_peg
from hanoi.core.puzzle.puzzle import FEWEST_PEGS, MOST_DISCS, MOST_PEGS, Puzzle, check_one_tower, read_pegs, read_sizes
from hanoi.core.rules.base import Rules


def _tidy(typed: str) -> str:
    return unicodedata.normalize("NFKC", typed).strip()


def write_position(position: Position, rules: Rules) -> str:
    return "/".join(",".join(map(rules.label, stack)) for stack in position)


def write_briefly(position: Position, rules: Rules) -> str:
    """Write a whole tower as the letter of its peg, and any other position in full."""
    peg, sizes = tower_peg(position), disc_count(position) // rules.discs_per_size
    if rules.one_tower and peg is not None and position == rules.tower(sizes, len(position), peg):
        return PEG_NAMES[peg]
    return write_position(position, rules)


def is_written_out(typed: str) -> bool:
    return "/" in _tidy(typed)


def read_peg(typed: str, pegs: int) -> int:
    letter = _tidy(typed).upper()
    if len(letter) != 1 or letter not in PEG_NAMES[:pegs]:
        raise Problem(
            "A peg is a letter from A to {last}, not “{typed}”", last=PEG_NAMES[pegs - 1], typed=excerpt(typed)
        )
    return PEG_NAMES.index(letter)


def read_stacks(typed: str, rules: Rules) -> Position:
    """Read a written-out position. An impossible one is refused by naming the disc at fault."""
    written = [re.findall(r"[^\s,、]+", stack) for stack in _tidy(typed).lower().split("/")]
    if not FEWEST_PEGS <= len(written) <= MOST_PEGS:
        raise Problem(
            "A position lists {least} to {most} pegs split by “/”, as in 3/2,1/ but this one has {pegs}",
            least=FEWEST_PEGS,
            most=MOST_PEGS,
            pegs=len(written),
        )
    if sum(map(len, written)) > MOST_DISCS:
        raise Problem("A position holds at most {most:,} discs", most=MOST_DISCS)
    discs = _identify([word for stack in written for word in stack], rules)
    in_order = iter(discs)
    position = tuple(tuple(next(in_order) for _ in stack) for stack in written)
    of_size = Counter(map(rules.size, discs))
    for disc in reversed(rules.tower(max(of_size, default=0), 1, 0)[0]):
        if of_size[rules.size(disc)] > rules.discs_per_size:
            raise Problem("Disc {disc} appears too often", disc=rules.size(disc))
        if of_size[rules.size(disc)] < rules.discs_per_size and disc not in discs:
            raise Problem("Disc {disc} is missing", disc=rules.label(disc))
    for stack in position:
        for under, disc in pairwise(stack):
            if rules.size(disc) > rules.size(under):
                raise Problem("{reason} (write each peg bottom first)", reason=rules.too_large(disc, under))
    return position


def _identify(words: list[str], rules: Rules) -> list[int]:
    """The disc that each word names. A size without a twin's letter takes the lowest twin not named elsewhere."""
    by_label = {rules.label(disc): disc for disc in range(1, MOST_DISCS + 1)}
    by_size: dict[str, list[int]] = {}
    named = set(words)
    for label, disc in by_label.items():
        unnamed = by_size.setdefault(str(rules.size(disc)), [])
        if label not in named:
            unnamed.append(disc)
    discs: dict[int, None] = {}
    for word in words:
        if word not in by_label and word not in by_size:
            raise Problem(
                "“{typed}” is not a disc: discs are numbered from 1 to {most:,}",
                typed=excerpt(word),
                most=rules.size(MOST_DISCS),
            )
        found = by_label.get(word) or (by_size[word].pop() if by_size[word] else None)
        if found is None or found in discs:
            raise Problem("Disc {disc} appears too often", disc=word)
        discs[found] = None
    return list(discs)


def read_puzzle(
    rules: Rules, discs: str | None, pegs: str | None, start: str | None, goal: str | None, most: int | None = None
) -> Puzzle:
    """Read a puzzle from its typed options. Those that are None take their usual values."""
    peg_count = rules.usual_pegs if pegs is None else read_pegs(pegs)
    written_out = [read_stacks(typed, rules) for typed in (start, goal) if typed and is_written_out(typed)]
    rules = rules.on(len(written_out[0]) if written_out else peg_count)
    sizes = 3 if discs is None else read_sizes(discs, rules, most)
    puzzle = Puzzle(rules, *read_ends(start, goal, rules, sizes, peg_count))
    for what, given, asked, written in (
        (Phrase("The number of discs"), discs, sizes, puzzle.sizes),
        (Phrase("The number of pegs"), pegs, peg_count, puzzle.pegs),
    ):
        if given is not None and asked != written:
            raise Problem("{what} is {asked}, but the position has {written}", what=what, asked=asked, written=written)
    return puzzle


def read_ends(start: str | None, goal: str | None, rules: Rules, sizes: int, pegs: int) -> tuple[Position, Position]:
    """Read a start and a goal. A written-out one overrides `sizes` and `pegs`; one not given is the usual one."""
    written = {typed: read_stacks(typed, rules) for typed in (start, goal) if typed and is_written_out(typed)}
    shapes = [(disc_count(position), len(position)) for position in written.values()]
    if len(set(shapes)) > 1:
        raise Problem(
            "Start and goal don't match (discs: {discs} and {goal_discs}; pegs: {pegs} and {goal_pegs})",
            discs=shapes[0][0],
            pegs=shapes[0][1],
            goal_discs=shapes[1][0],
            goal_pegs=shapes[1][1],
        )
    discs, pegs = shapes[0] if shapes else (sizes * rules.discs_per_size, pegs)

    def read(typed: str) -> Position:
        if typed in written:
            return written[typed]
        check_one_tower(rules)
        if len(_tidy(typed)) != 1 or not _tidy(typed).isalpha():
            raise Problem(
                "Write a peg's letter (A to {last}) or a position such as 3/2,1/ instead of “{typed}”",
                last=PEG_NAMES[pegs - 1],
                typed=excerpt(typed),
            )
        return rules.tower(discs // rules.discs_per_size, pegs, read_peg(typed, pegs))

    usual_start, usual_goal = rules.towers(discs // rules.discs_per_size, pegs, 0, pegs - 1)
    return usual_start if start is None else read(start), usual_goal if goal is None else read(goal)


def read_way(word: str, pegs: int) -> tuple[int, int]:
    if len(word) != 2 or word[0] == word[1]:
        raise Problem("A move is two different peg letters, such as AC, not “{typed}”", typed=excerpt(word))
    return read_peg(word[0], pegs), read_peg(word[1], pegs)
