"""Prints solutions as students' programs do, and says by the oracle what they deserve."""

import oracle
from hanoi.core.phrase import Problem
from hanoi.core.slices import finish
from hanoi.judge.output.checking import check
from hanoi.judge.output.options import Options


def solution(discs, src=0, via=1, dst=2):
    if not discs:
        return []
    return [*solution(discs - 1, src, dst, via), (discs, src, dst), *solution(discs - 1, via, src, dst)]


def printed(moves, shape, names="ABC", base=None):
    """A line for each move. `base` is the shape for the smallest disc, if it has its own."""
    lines = []
    for k, (d, s, t) in enumerate(moves):
        pegs = {
            "s": names[s],
            "t": names[t],
            "v": names[(3 - s - t) % 3],
            "lo": names[min(s, t)],
            "hi": names[max(s, t)],
        }
        counts = {"k": k + 1, "k0": k, "d": d, "d0": d - 1, "left": len(moves) - k - 1, "clock": k // 9}
        lines.append((base if base and d == 1 else shape).format(**pegs, **counts))
    return lines


def listing(discs, shape="{s} -> {t}", names="ABC", base=None):
    return "\n".join(printed(solution(discs), shape, names, base))


def positions(moves, discs):
    """The start, and the position after each move, legal or not."""
    found = [oracle.tower("classic", discs, 3, 0)]
    for _, src, dst in moves:
        found.append(oracle.after(found[-1], src, dst))
    return found


def upright(position, cell, between=" "):
    """The rows of a drawing. `cell` draws a disc, or an empty place for 0."""
    heights = reversed(range(sum(map(len, position))))
    return "\n".join(between.join(cell(s[h] if h < len(s) else 0) for s in position) for h in heights)


def judged(text, **options):
    return finish(check(text, Options(**{name: str(value) for name, value in options.items()})))


def outcome(report):
    return report.verdict, report.moves, report.timeline.listed


def outcome_or_refusal(text, **options):
    try:
        return outcome(judged(text, **options))
    except Problem as refusal:
        return str(refusal)


def perfect(discs):
    return "optimal", 2**discs - 1, 2**discs - 1


def true_outcome(moves, discs, names_discs):
    """For the task of taking the discs from the first peg to the third."""
    position = oracle.tower("classic", discs, 3, 0)
    for done, (disc, src, dst) in enumerate(moves):
        if not oracle.legal("classic", position, src, dst) or (names_discs and position[src][-1] != disc):
            return "illegal", len(moves), done
        position = oracle.after(position, src, dst)
    if len(position[2]) == discs:
        verdict = "optimal" if len(moves) == 2**discs - 1 else "solved"
    else:
        verdict = "wrong-goal" if len(position[1]) == discs else "unfinished"
    return verdict, len(moves), len(moves)
