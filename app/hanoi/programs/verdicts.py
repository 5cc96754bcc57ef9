"""A report in words: the verdict, and how the text was read."""

from hanoi.core.numbers import brief, grouped
from hanoi.core.phrase import Phrase, Plural, excerpt
from hanoi.core.puzzle.notation import write_briefly
from hanoi.core.puzzle.position import PEG_NAMES, tower_peg
from hanoi.core.teach.hints import remark
from hanoi.programs.checking import Report
from hanoi.programs.reading.records import LONGEST_RECORD
from hanoi.programs.reading.templates import line_at

TITLES = {
    "optimal": Phrase("Optimal"),
    "solved": Phrase("Solved"),
    "unfinished": Phrase("Unfinished"),
    "wrong-goal": Phrase("Wrong goal"),
    "illegal": Phrase("Illegal move"),
    "unreadable": Phrase("Can't be read"),
}


def _moves(count: int) -> Phrase:
    return Plural("{count} moves", "{count} move", count, count=brief(count))


def _peg(report: Report, peg: int) -> str:
    """Its letter on the board, and the program's own name for it."""
    name = report.peg_names[peg]
    return PEG_NAMES[peg] if name.upper() in ("", PEG_NAMES[peg]) else f"{PEG_NAMES[peg]} (“{excerpt(name)}”)"


def verdict(report: Report) -> Phrase:
    timeline, puzzle, moves = report.timeline, report.timeline.puzzle, _moves(report.moves)
    position, proved = timeline.step(timeline.listed).position, timeline.solution.shortest
    goal = (
        excerpt(write_briefly(puzzle.goal, puzzle.rules)) if puzzle.goal_peg is None else _peg(report, puzzle.goal_peg)
    )
    if report.fault:
        return Phrase(
            "Line {line}, move {number:,}: {reason}", line=report.line, number=timeline.listed + 1, reason=report.fault
        )
    if report.verdict == "optimal" and proved:
        return Phrase("It reaches {goal} in {moves}, the fewest possible", goal=goal, moves=moves)
    if report.verdict == "optimal":
        return Phrase("It reaches {goal} in {moves}. No shorter way is known", goal=goal, moves=moves)
    if report.verdict == "solved":
        over = grouped(report.moves - timeline.solution.length)
        if report.first_lost is None:
            return Phrase("It reaches {goal} in {moves}, {over} over the best known", goal=goal, moves=moves, over=over)
        return Phrase(
            "It reaches {goal} in {moves}, {over} over the minimum. The first is lost at move {number:,}, line {line}",
            goal=goal,
            moves=moves,
            over=over,
            number=report.first_lost + 1,
            line=report.line_of(report.first_lost),
        )
    if report.verdict == "wrong-goal":
        return Phrase(
            "The tower ends on {peg}, but the goal is {goal}", peg=_peg(report, tower_peg(position) or 0), goal=goal
        )
    return remark(timeline, timeline.step(timeline.listed)) or Phrase(
        "Every move is legal, but it stops after {moves}, short of the goal", moves=moves
    )


def reading(report: Report) -> list[Phrase]:
    puzzle, found = report.timeline.puzzle, report.scan
    start, goal = (excerpt(write_briefly(end, puzzle.rules)) for end in (puzzle.start, puzzle.goal))
    facts = {
        "discs": Phrase("discs: {count}", count=puzzle.sizes)
        if puzzle.rules.discs_per_size == 1
        else Phrase("pairs: {count}", count=puzzle.sizes),
        "pegs": Phrase("pegs: {count}", count=puzzle.pegs),
        "start": Phrase("start: {position}", position=start),
        "goal": Phrase("goal: {position}", position=goal),
    }
    lines = [Phrase("{fact} (assumed)", fact=fact) if name in report.assumed else fact for name, fact in facts.items()]
    if renamed := [
        f"{excerpt(name)} = {peg}"
        for name, peg in zip(report.peg_names, PEG_NAMES, strict=False)
        if name.upper() not in ("", peg)
    ]:
        lines.append(Phrase("names: {names}", names=", ".join(renamed)))
    if report.layout:
        lines.append(Phrase("fields: {names}", names=", ".join(report.layout.templates[0].roles.values())))
        lines += [Phrase("wordings read as moves: {count}", count=len(report.layout.templates))] * (
            len(report.layout.templates) > 1
        )
    if any(name.isdecimal() and not name.strip("0") for name in found.disc_names):
        lines.append(Phrase("its disc 0 is disc 1 here"))
    if found.skipped:
        numbers = ", ".join(dict.fromkeys(str(line_at(report.text, offset)) for offset in found.first_skipped))
        more = ", …" * (found.skipped > len(found.first_skipped))
        lines.append(Phrase("skipped: {count:,} (line {numbers})", count=found.skipped, numbers=numbers + more))
    return lines + _doubts(report)


def _lost_among_words(report: Report) -> int | None:
    """A first or last move with a remark on its line passes for a heading or a total, until the list fails there."""
    offsets, layout = report.scan.offsets, report.layout
    if not (layout and offsets):
        return None
    if report.fault and report.timeline.listed <= 1:
        span = max(0, offsets[0] - LONGEST_RECORD), offsets[0]
    elif report.verdict == "unfinished" and not layout.has_commentary:
        span = offsets[-1], offsets[-1] + 2 * LONGEST_RECORD
    else:
        return None
    pieces = (piece for piece in layout.cut.finditer(report.text, *span) if piece.start() != offsets[-1])
    return next((piece.start() for piece in pieces if layout.holds_a_move(piece[0])), None)


def _doubts(report: Report) -> list[Phrase]:
    """Habits of sound programs that make a list fail as it stands. The verdict is never changed to suit them."""
    if (offset := _lost_among_words(report)) is not None:
        return [Phrase("if line {line} is a move, delete its other words", line=line_at(report.text, offset))]
    if not (report.fault and report.layout):
        return []
    found, legal, roles = report.scan, report.timeline.listed, report.layout.templates[0].roles.values()
    breaks = [offset for offset in found.first_skipped if found.offsets[0] < offset < found.offsets[legal]]
    if breaks and not report.layout.has_commentary:
        return [
            Phrase("if line {line} begins another solution, check each alone", line=line_at(report.text, breaks[0]))
        ]
    # The disc that makes every other move is the smallest, whatever it is called.
    if not legal and "disc" in roles and report.attempted is None and found.discs[:3:2].count(found.discs[0]) == 2:
        fields = ",".join(role.replace("disc", "other") for role in roles)
        return [Phrase("if its disc 1 is the largest, give the fields as {fields}", fields=fields)]
    return []
