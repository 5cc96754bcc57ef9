"""Settles the puzzle that a list of moves is for, and plays them."""

from dataclasses import replace
from itertools import accumulate
from operator import sub

from hanoi.core.history.recording import Recording, record
from hanoi.core.history.timeline import Timeline
from hanoi.core.phrase import Phrase, excerpt
from hanoi.core.puzzle.notation import is_written_out, read_puzzle
from hanoi.core.puzzle.position import PEG_NAMES, Position, tower_peg
from hanoi.core.puzzle.puzzle import FEWEST_PEGS, Puzzle, most_sizes
from hanoi.core.rules.base import Rules
from hanoi.core.slices import Slices
from hanoi.core.solve.planner import check_solvable, needs_search
from hanoi.core.solve.search import search
from hanoi.core.teach.verdict import Verdict
from hanoi.judge.output.options import Options, Unreadable, check_options, plain
from hanoi.judge.output.pegs import Placing
from hanoi.judge.output.report import OutputReport
from hanoi.judge.output.waste import first_slip, needless_moves
from hanoi.judge.reading.columns import number
from hanoi.judge.reading.reader import Reading
from hanoi.judge.reading.scan import Scan

NO_PEG = 255
_CHUNK = 1 << 14


def assumed(options: Options) -> tuple[str, ...]:
    written = check_options(options)
    given = {"discs": options.discs or written, "pegs": options.pegs or options.names or written}
    return tuple(name for name, value in {**given, "start": options.start, "goal": options.goal}.items() if not value)


def searched(puzzle: Puzzle) -> Slices[None]:
    check_solvable(puzzle)
    if needs_search(puzzle):
        yield from search(puzzle)


def on_board(found: Scan, names: list[str]) -> tuple[bytes, bytes]:
    """The sources and targets as pegs of the board."""
    codes = bytes(names.index(plain(name)) if plain(name) in names else NO_PEG for name in found.peg_names).ljust(256)
    return bytes(found.sources.translate(codes)), bytes(found.targets.translate(codes))


def judge(reading: Reading, placing: Placing, options: Options) -> Slices[OutputReport]:
    rules, found = options.rule_set, reading.scan
    sources, targets = on_board(found, placing.names)
    named = named_discs(found, rules)
    puzzle = yield from _puzzle(reading, placing, options, sources, targets, named)
    recording = yield from record(puzzle, sources, targets)
    legal = yield from _until_misnamed(recording, found, named, rules)
    position = next(recording.walk(legal)).position
    goal_is_known = True
    if placing.goal is None and rules.one_tower:
        puzzle, goal_is_known = _with_assumed_goal(puzzle, recording, legal)
    yield from searched(puzzle)
    timeline = Timeline.recorded(puzzle, recording, legal)
    spelled = {plain(name): name for name in reversed(found.peg_names)}
    peg_names = [spelled.get(name, name.upper()) for name in placing.names]
    report = OutputReport(
        Verdict.OPTIMAL, timeline, len(sources), assumed(options), peg_names, reading.text, found, reading.layout
    )
    if legal < len(sources):
        way, label = (sources[legal], targets[legal]), named[found.discs[legal]]
        # Lifting the top disc would show another move than the one the program named.
        shown = NO_PEG not in way and not _misnames(label, position[way[0]][-1:], rules)
        fault = _fault(puzzle, position, found, label, legal, way)
        report = replace(report, verdict=Verdict.ILLEGAL, fault=fault, attempted=way if shown else None)
    elif not puzzle.solved_by(position):
        elsewhere = rules.one_tower and tower_peg(position) not in (None, puzzle.goal_peg, tower_peg(puzzle.start))
        report = replace(report, verdict=Verdict.WRONG_GOAL if elsewhere else Verdict.UNFINISHED)
    elif legal > timeline.solution.length:
        report = replace(report, verdict=Verdict.SOLVED)
    elif not timeline.solution.shortest and (needless := (yield from needless_moves(puzzle, recording))):
        report = replace(report, verdict=Verdict.SOLVED, needless=needless)
    if report.verdict is not Verdict.OPTIMAL and goal_is_known:
        report = replace(report, first_lost=first_slip(timeline, broke_a_rule=report.fault is not None))
    return report


def named_discs(found: Scan, rules: Rules) -> list[str]:
    """The label, counted from 1, of the disc that each of `disc_names` stands for. It is empty if none is named."""
    shift = any(name and number(name) == 0 for name in found.disc_names)
    twins = "ab" if rules.discs_per_size > 1 else ""
    labels = []
    for name in found.disc_names:
        twin = name[-1].lower() if name and name[-1].lower() in twins else ""
        labels.append(f"{number(name) + shift}{twin}" if name else "")
    return labels


def _puzzle(
    reading: Reading, placing: Placing, options: Options, sources: bytes, targets: bytes, named: list[str]
) -> Slices[Puzzle]:
    rules, discs = options.rule_set, options.discs
    start = placing.start
    if start is None and rules.one_tower:
        start = PEG_NAMES[sources[0] if sources[0] != NO_PEG else 0]
    if "discs" in assumed(options):
        per_size = rules.discs_per_size if rules.one_tower else 1
        sizes = max([reading.board.discs if reading.board else 1, *(number(label) for label in named if label)])
        if "" in named and not reading.board:
            lifted = yield from _lifted(sources, targets, PEG_NAMES.find((start or "A").upper()))
            if len(placing.names) == FEWEST_PEGS and not is_written_out(start or ""):
                # On three pegs each further disc takes twice the moves to reach, so any more are illegal ones.
                lifted = min(lifted, rules.discs_per_size * len(sources).bit_length())
            sizes = max(sizes, -(-lifted // per_size))
        if sizes > (most := most_sizes(rules.on(len(placing.names)))):
            raise Unreadable(Phrase("The text moves {count:,} discs, and the most is {most:,}", count=sizes, most=most))
        discs = str(sizes)
    return read_puzzle(rules, discs, str(len(placing.names)), start, placing.goal)


def _lifted(sources: bytes, targets: bytes, peg: int) -> Slices[int]:
    """The most discs that are ever away from a peg."""
    away, most, is_peg = 0, 0, bytes(code == peg for code in range(256))
    for first in range(0, len(sources), _CHUNK):
        leaves, returns = (column[first : first + _CHUNK].translate(is_peg) for column in (sources, targets))
        counts = list(accumulate(map(sub, leaves, returns), initial=away))
        away, most = counts[-1], max(most, max(counts))
        yield None
    return most


def _misnames(label: str, top: tuple[int, ...], rules: Rules) -> bool:
    return any(label not in ("", rules.label(disc), str(rules.size(disc))) for disc in top)


def _until_misnamed(recording: Recording, found: Scan, named: list[str], rules: Rules) -> Slices[int]:
    """How many of the legal moves come before one that names another disc than it takes."""
    as_numbers = [int(label) if label.isdecimal() and rules.discs_per_size == 1 else None for label in named]
    for first in range(0, recording.length if any(named) else 0, _CHUNK):
        yield None
        part = slice(first, first + _CHUNK)
        if list(map(as_numbers.__getitem__, found.discs[part])) == recording.discs[part].tolist():
            continue
        pairs = list(zip(found.discs[part], recording.discs[part], strict=False))
        wrong = [(code, disc) for code, disc in set(pairs) if _misnames(named[code], (disc,), rules)]
        if wrong:
            return first + min(map(pairs.index, wrong))
    return recording.length


def _with_assumed_goal(puzzle: Puzzle, recording: Recording, legal: int) -> tuple[Puzzle, bool]:
    """The puzzle with its goal on the peg that the largest disc has reached, or else the one that the moves make for.

    Also returns whether the moves show that goal well enough to be blamed for leaving the way there.
    """
    start, position = tower_peg(puzzle.start), next(recording.walk(legal)).position
    goals = [puzzle.with_goal_on(peg) for peg in reversed(range(puzzle.pegs)) if peg != start]
    for goal in goals:
        if any(puzzle.rules.size(disc) == puzzle.sizes for disc in position[goal.goal_peg or 0][:1]):
            return goal, True
    method = puzzle.rules.method
    if not (method and method.solves_exactly(puzzle.pegs)):
        return goals[0], False  # Each peg would need a search of its own.

    def kept_to_the_way(goal: Puzzle) -> int:
        slip = first_slip(Timeline.recorded(goal, recording, legal), broke_a_rule=False)
        return legal if slip is None else slip

    return max(goals, key=kept_to_the_way), True


def _fault(puzzle: Puzzle, position: Position, found: Scan, label: str, move: int, way: tuple[int, int]) -> Phrase:
    (src, dst), rules = way, puzzle.rules
    if NO_PEG in way:
        code = found.sources[move] if src == NO_PEG else found.targets[move]
        return Phrase("There is no peg {peg}", peg=excerpt(list(found.peg_names)[code]))
    if label and number(label) > puzzle.sizes:
        return Phrase("There is no disc {disc}: the largest is {most}", disc=label, most=puzzle.sizes)
    if _misnames(label, position[src][-1:], rules):
        top = rules.label(position[src][-1])
        return Phrase("Disc {disc} is not on top of {peg}: disc {top} is", disc=label, peg=PEG_NAMES[src], top=top)
    if src == dst:
        return Phrase("The disc goes from {peg} to the same peg", peg=PEG_NAMES[src])
    refusal = rules.refusal(position, src, dst)
    assert refusal
    return refusal
