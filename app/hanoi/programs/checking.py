"""Judges a program's output: reads its moves, settles the puzzle they are for, and plays them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from operator import sub
from typing import NamedTuple

from hanoi.core.history.recording import Recording, record
from hanoi.core.history.timeline import Timeline
from hanoi.core.phrase import Phrase, Problem, excerpt
from hanoi.core.puzzle.notation import is_written_out, read_puzzle
from hanoi.core.puzzle.position import PEG_NAMES, Position, tower_peg
from hanoi.core.puzzle.puzzle import Puzzle, most_sizes, read_pegs
from hanoi.core.rules import read_rules
from hanoi.core.rules.base import Rules
from hanoi.core.slices import Slices, scaled
from hanoi.core.solve.planner import check_solvable, is_exact, needs_search
from hanoi.core.solve.search import search
from hanoi.core.teach.review import listed_slips
from hanoi.files.disk import MIB
from hanoi.programs.reading import names
from hanoi.programs.reading.columns import number
from hanoi.programs.reading.learning import learn
from hanoi.programs.reading.records import tidied
from hanoi.programs.reading.scan import Scan, plain, scan
from hanoi.programs.reading.source import MOST_MOVES_IN_SOURCE, refuse_source
from hanoi.programs.reading.templates import ROLES, Layout, Unreadable, line_at

LARGEST_LIST = 128 * MIB
SOLVING = ("optimal", "solved")
_NO_PEG = 255
_CHUNK = 1 << 14


class Options(NamedTuple):
    """As typed. Whatever is None is taken from the text."""

    rules: str | None = None
    discs: str | None = None
    pegs: str | None = None
    start: str | None = None
    goal: str | None = None
    names: str | None = None
    fields: str | None = None
    arrows: str | None = None


@dataclass(frozen=True, eq=False)
class Report:
    verdict: str
    timeline: Timeline
    """The legal moves, and a way on from where they stop."""
    moves: int
    assumed: tuple[str, ...]
    peg_names: Sequence[str]
    text: str
    scan: Scan
    layout: Layout | None
    fault: Phrase | None = None
    """Why the first illegal move is so."""
    attempted: tuple[int, int] | None = None
    first_lost: int | None = None

    @property
    def solves(self) -> bool:
        return self.verdict in SOLVING

    @property
    def line(self) -> int | None:
        """Of the illegal move."""
        return self.line_of(self.timeline.listed) if self.fault else None

    def line_of(self, move: int) -> int:
        """Counting moves from 0."""
        return line_at(self.text, self.scan.offsets[move])

    def words_of(self, move: int) -> str:
        found = self.layout.cut.match(self.text, self.scan.offsets[move]) if self.layout else None
        return " ".join(found[0][:300].split()) if found else ""


def _listed(typed: str | None) -> list[str] | None:
    return None if typed is None else [plain(word) for word in re.findall(r"[^\s,，、]+", typed)]


def check_options(options: Options) -> Puzzle | None:
    """Refuse what no text could mend. Returns the puzzle, if the options say how large it is."""
    roles, listed = _listed(options.fields), _listed(options.names)
    if roles is not None and (
        set(roles) - set(ROLES) or (roles.count("from"), roles.count("to")) != (1, 1) or roles.count("disc") > 1
    ):
        raise Problem("The fields are a list of {names}, with from and to once each", names=", ".join(ROLES))
    if listed is not None and len(set(listed)) != len(listed):
        raise Problem("Each peg needs a name of its own")
    start, goal = (typed if typed and is_written_out(typed) else None for typed in (options.start, options.goal))
    pegs = options.pegs if listed is None or options.pegs else str(len(listed))
    puzzle = read_puzzle(read_rules(options.rules, options.arrows), options.discs, pegs, start, goal)
    if listed is not None and len(listed) != puzzle.pegs:
        raise Problem("There are {pegs} pegs, but {count} names", pegs=puzzle.pegs, count=len(listed))
    return puzzle if start or goal else None


def check(text: str, options: Options) -> Slices[Report]:
    rules, written = read_rules(options.rules, options.arrows), check_options(options)
    pegs = written.pegs if written else None if options.pegs is None else read_pegs(options.pegs)
    if options.arrows is not None:
        pegs = pegs or rules.usual_pegs
    text = yield from tidied(text)
    try:
        layout = yield from learn(text, pegs, rules.discs_per_size > 1, _listed(options.fields))
    except Unreadable as unreadable:
        refuse_source(text)
        # Nothing is the right output for a puzzle that is solved from the start.
        puzzle = read_puzzle(rules, *options[1:5]) if options.discs or written else None
        if unreadable.line or not (puzzle and puzzle.solved_by(puzzle.start)):
            raise
        return Report("optimal", Timeline.of(puzzle), 0, (), PEG_NAMES[: puzzle.pegs], text, Scan(), None)
    found = yield from scaled(scan(text, layout), 0, 0.75)
    if len(found.sources) <= MOST_MOVES_IN_SOURCE:
        refuse_source(text)
    order = names.Pegs(listed, True) if (listed := _listed(options.names)) else names.order(found.pegs_used(), pegs)
    codes = bytes(order.names.index(plain(name)) if plain(name) in order.names else _NO_PEG for name in found.peg_names)
    sources, targets = (bytes(column.translate(codes.ljust(256))) for column in (found.sources, found.targets))
    named = _named_discs(found, rules)
    puzzle = yield from _puzzle(options, order, sources, targets, named, written)
    recording = yield from scaled(record(puzzle, sources, targets), 0.75, 1)
    legal = yield from _until_misnamed(recording, found, named, rules)
    position = next(recording.walk(legal)).position
    if options.goal is None and rules.one_tower:
        puzzle = puzzle.with_goal_on(_assumed_goal(puzzle, position))
    check_solvable(puzzle)
    if needs_search(puzzle):
        yield from search(puzzle)
    timeline = Timeline.recorded(puzzle, recording, legal)
    given = {"discs": options.discs or written, "pegs": pegs or listed, "start": options.start, "goal": options.goal}
    spelled = {plain(name): name for name in reversed(found.peg_names)}
    facts = (
        timeline,
        len(sources),
        tuple(name for name, value in given.items() if not value),
        [spelled.get(name, name.upper()) for name in order.names],
        text,
        found,
        layout,
    )
    if legal < len(sources):
        way = sources[legal], targets[legal]
        # Lifting the top disc would show another move than the one the program named.
        shown = _NO_PEG not in way and not _misnames(named[found.discs[legal]], position[way[0]][-1:], rules)
        attempted = way if shown else None
        return Report("illegal", *facts, _fault(puzzle, position, found, named, legal, way), attempted)
    if not puzzle.solved_by(position):
        elsewhere = rules.one_tower and tower_peg(position) not in (None, puzzle.goal_peg, tower_peg(puzzle.start))
        return Report("wrong-goal" if elsewhere else "unfinished", *facts)
    if legal <= timeline.solution.length:
        return Report("optimal", *facts)
    return Report("solved", *facts, first_lost=next(listed_slips(timeline)).step if is_exact(puzzle) else None)


def _named_discs(found: Scan, rules: Rules) -> list[str]:
    """By its code, the label of the disc that each spelling names, counting from 1."""
    shift = any(name and number(name) == 0 for name in found.disc_names)
    twin = "ab" if rules.discs_per_size > 1 else ""
    return [
        name and f"{number(name) + shift}{name[-1].lower() * (name[-1].lower() in twin)}" for name in found.disc_names
    ]


def _puzzle(
    options: Options, order: names.Pegs, sources: bytes, targets: bytes, named: list[str], written: Puzzle | None
) -> Slices[Puzzle]:
    rules = read_rules(options.rules, options.arrows)
    ends = [options.start, options.goal]
    by_name = [typed is not None and plain(typed.strip()) in order.names for typed in ends]
    directed = rules.is_directed(rules.usual_pegs) or not rules.one_tower
    if not order.ordered and (directed or any(typed and not own for typed, own in zip(ends, by_name, strict=True))):
        raise Unreadable(
            Phrase(
                "The order of the pegs ({names}) is not clear. List their names from left to right",
                names=", ".join(filter(None, order.names)),
            )
        )
    start, goal = (
        PEG_NAMES[order.names.index(plain(typed.strip()))] if typed and own else typed
        for typed, own in zip(ends, by_name, strict=True)
    )
    first = sources[0] if sources[0] != _NO_PEG else 0
    start, discs = start or (PEG_NAMES[first] if rules.one_tower else None), options.discs
    if discs is None and not written:
        lifted = yield from _lifted(sources, targets, PEG_NAMES.find((start or "A").strip().upper()))
        per_size = rules.discs_per_size if rules.one_tower else 1
        sizes = max(number(label) if label else -(-lifted // per_size) for label in named)
        if sizes > (most := most_sizes(rules.on(len(order.names)))):
            raise Unreadable(Phrase("The text moves {count:,} discs, and the most is {most:,}", count=sizes, most=most))
        discs = str(max(sizes, 1))
    return read_puzzle(rules, discs, str(len(order.names)), start, goal)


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
    for first in range(0, recording.length if any(named) else 0, _CHUNK):
        pairs = list(zip(found.discs[first : first + _CHUNK], recording.discs[first : first + _CHUNK], strict=False))
        wrong = [(code, disc) for code, disc in set(pairs) if _misnames(named[code], (disc,), rules)]
        if wrong:
            return first + min(map(pairs.index, wrong))
        yield None
    return recording.length


def _assumed_goal(puzzle: Puzzle, position: Position) -> int:
    """Any other peg will do: the one that the largest disc has reached, or else the last."""
    start = tower_peg(puzzle.start)
    reached = next(
        (peg for peg, stack in enumerate(position) if stack and puzzle.rules.size(stack[0]) == puzzle.sizes), start
    )
    return next(peg for peg in (reached, puzzle.pegs - 1, 0) if peg is not None and peg != start)


def _fault(
    puzzle: Puzzle, position: Position, found: Scan, named: list[str], move: int, way: tuple[int, int]
) -> Phrase:
    (src, dst), rules, label = way, puzzle.rules, named[found.discs[move]]
    if _NO_PEG in way:
        code = found.sources[move] if src == _NO_PEG else found.targets[move]
        return Phrase("There is no peg {peg}", peg=excerpt(list(found.peg_names)[code]))
    if label and number(label) > puzzle.sizes:
        return Phrase("There is no disc {disc}: the largest is {most}", disc=label, most=puzzle.sizes)
    if _misnames(label, position[src][-1:], rules):
        top = position[src][-1]
        return Phrase(
            "Disc {disc} is not on top of {peg}: disc {top} is", disc=label, peg=PEG_NAMES[src], top=rules.label(top)
        )
    if src == dst:
        return Phrase("The disc goes from {peg} to the same peg", peg=PEG_NAMES[src])
    refusal = rules.refusal(position, src, dst)
    assert refusal
    return refusal
