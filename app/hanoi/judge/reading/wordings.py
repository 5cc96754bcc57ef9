"""Decides which wordings are moves.

Programs often print the smallest disc's move with another statement than the rest, say each move twice, remark on
it, or trace their calls.
"""

from bisect import bisect
from dataclasses import replace
from itertools import pairwise

from hanoi.core.phrase import Phrase, excerpt
from hanoi.judge.output.options import Options, Unreadable, either, line_numbers, listed
from hanoi.judge.reading import records, thresholds
from hanoi.judge.reading.columns import Pair, Table
from hanoi.judge.reading.learning import Survey
from hanoi.judge.reading.records import line_at, line_start
from hanoi.judge.reading.runs import several_solutions
from hanoi.judge.reading.templates import MoveLayout, Template, likeness, masked


def layout_of(text: str, found: Survey, options: Options) -> MoveLayout:
    if options.like:
        main, *seconds = dict.fromkeys(_wording_of(text, found, line) for line in line_numbers(options.like))
        remarks: list[Template] = []
    else:
        main, seconds, remarks = _sorted(text, found, options)
    main = _with_fields(text, main, options)
    fields = tuple(main.roles.values())
    if options.fields is None or main.disc is not None:
        seconds = [_with_own_disc(each, main) for each in seconds]
    if main.disc is None and any(each.disc is not None for each in seconds):
        main = _named_by_a_constant(main)
    names = frozenset(name for each in (main, *seconds) for name in each.names)
    moves = [replace(each, other_names=names) for each in (main, *seconds)]
    offsets = {record.offset for each in moves for record in each.records}
    first, last = min(offsets), max(offsets)
    between = sum(first < each.offset < last and each.offset not in offsets for group in found.groups for each in group)
    has_commentary = between >= max(1, thresholds.COMMENTARY_SHARE * len(offsets))
    return MoveLayout(found.cut, moves, remarks, fields, has_commentary, chosen=bool(options.like))


def _sorted(text: str, found: Survey, options: Options) -> tuple[Template, list[Template], list[Template]]:
    """Sort the wordings into the main one, other wordings of moves, and remarks. Any that is left over is a stray."""
    main, others = found.main, list(found.others)
    for index, other in enumerate(others):
        paired = (
            len(other.records) == len(main.records) and _has_same_pegs(other, main) and _alternate(_turns(other, main))
        )
        if (paired or _keeps_step(other, main, found.is_whole)) and _directness(other) > _directness(main):
            main, others[index] = other, main
    seconds, remarks = [], []
    for other in others:
        apart = other.last < main.first or main.last < other.first
        if not _has_same_pegs(other, main):
            if apart and _is_a_list(other) and _is_a_list(main):
                raise several_solutions(text, options, *_boundary(main, other))
            if not apart and other.pair.directed and other.words == main.words != [] and not other.is_about_towers:
                raise _two_namings(text, main, other)
        elif _keeps_step(other, main, found.is_whole):
            if _directness(other) == _directness(main) and any(
                a != b for a, b in zip(other.ways, main.ways, strict=False)
            ):
                raise _two_kinds(text, options, main, other)
            remarks.append(other)
        elif _shares_the_moves(other, main, found.is_whole):
            seconds.append(other)
        elif main.is_about_towers and not other.is_about_towers and _is_a_list(other):
            raise _two_kinds(text, options, main, other)
        elif len(other.records) > 1 and (other.is_about_towers or _repeats_neighbours(other, main)):
            remarks.append(other)
        elif apart and _is_a_list(other):
            raise several_solutions(text, options, *_boundary(main, other))
        elif (
            not apart
            and _is_common(other, main)
            and (other.pair.directed >= main.pair.directed or _is_terse(other, main))
        ):
            raise _two_kinds(text, options, main, other)
    return main, seconds, remarks


def _boundary(one: Template, other: Template) -> tuple[int, int]:
    return min(one.last, other.last), max(one.first, other.first)


def _two_kinds(text: str, options: Options, *kinds: Template) -> Unreadable:
    one, two = sorted(line_at(text, each.first) for each in kinds)
    cause = Phrase("Lines like {one} and lines like {two} could each be the moves", one=one, two=two)
    if one == two:
        return Unreadable(Phrase("Line {line} has two kinds of moves. Print only one kind", line=one), one)
    readings = [(Phrase("lines like {line}", line=line), options._replace(like=str(line))) for line in (one, two)]
    return either(options, cause, two, tuple(readings))


def _two_namings(text: str, *kinds: Template) -> Unreadable:
    one, two = sorted(line_at(text, each.first) for each in kinds)
    cause = Phrase(
        "Lines {one} and {two} call the pegs by different names. Print one name for each peg", one=one, two=two
    )
    return Unreadable(cause, two)


def _has_same_pegs(other: Template, main: Template) -> bool:
    if other.peg_kind != main.peg_kind or len(other.names - main.names) > 1:
        return False
    turns = _turns(other, main)
    if other.is_a_legend:
        return len(turns) % 2 == 1 and _alternate(turns) and _is_terse(other, main)
    # Numbers may just as well be a printed stack, unless something says that they are a move.
    said = other.pair.directed or (_is_varied(other) and (bool(other.words) or _alternate(turns)))
    return main.peg_kind != "number" or said


def _turns(other: Template, main: Template) -> list[bool]:
    """For each record of the two wordings, in the order of the text, whether it is the main wording's."""
    return [is_main for _, is_main in sorted((r.offset, each is main) for each in (other, main) for r in each.records)]


def _alternate(turns: list[bool]) -> bool:
    return all(a != b for a, b in pairwise(turns))


def _is_varied(template: Template) -> bool:
    return len(template.names) == 3 or len(template.records) < thresholds.FEWEST_IN_A_LIST


def _is_a_list(template: Template) -> bool:
    long_enough = len(set(template.ways)) >= thresholds.FEWEST_IN_A_LIST
    return long_enough and not template.is_about_towers and (template.pair.directed or template.peg_kind != "number")


def _is_common(other: Template, main: Template) -> bool:
    return len(other.records) > 1 and len(other.records) >= thresholds.SECOND_WORDING_SHARE * len(main.records)


def _directness(template: Template) -> tuple[bool, bool]:
    """Whether a wording shows direction, and has pegs in both orders. A move does; “between A and C” does not."""
    both_ways = len({src < dst for src, dst in template.ways}) > 1
    return template.pair.directed, both_ways


def _keeps_step(other: Template, main: Template, is_whole: bool) -> bool:
    """Whether it names the same two pegs as each move, so that the two wordings tell one list."""
    if not _has_same_pegs(other, main) or _have_own_discs(other, main):
        return False
    pairs, odd = list(zip(other.ways, main.ways, strict=False)), abs(len(other.ways) - len(main.ways))
    # The end of the sample, or a crash, may come between a move and its echo.
    cut_off = odd == 1 and (not is_whole or (len(set(main.ways)) > 1 and all(a == b for a, b in pairs)))
    return len(pairs) > 1 and (not odd or cut_off) and all(set(a) == set(b) for a, b in pairs)


def _repeats_neighbours(other: Template, main: Template) -> bool:
    """Whether each of its records names the pegs of the move beside it. Two moves of a solution never do."""
    offsets = [record.offset for record in main.records]
    places = (bisect(offsets, record.offset) for record in other.records)
    beside = (map(set, main.ways[max(0, place - 1) : place + 1]) for place in places)
    return all(set(way) in near for way, near in zip(other.ways, beside, strict=True))


def _have_own_discs(other: Template, main: Template) -> bool:
    """Whether one wording is for the smallest disc and the other for the rest."""
    discs = [_named_by_a_constant(_with_own_disc(each, each)).discs for each in (other, main)]
    return all(discs) and not discs[0] & discs[1] and {0, 1} >= min(discs, key=min)


def _shares_the_moves(other: Template, main: Template, is_whole: bool) -> bool:
    """Whether the two wordings each hold some of the moves, and so make one list between them."""
    if (other.pair.spare is None) != (main.pair.spare is None) and not _have_own_discs(other, main):
        return False
    if len(other.records) == 1:
        # The middle move of two discs. In a longer list, a lone wording is a remark or a damaged move.
        return len(main.records) == 2 and main.first < other.first < main.last
    order = _turns(other, main)
    takes_turns = _alternate(order)
    if other.is_about_towers != main.is_about_towers:
        return takes_turns and len(order) % 2 == 1 and _have_own_discs(other, main)
    alike = likeness(masked(other.records[0], other.names), masked(main.records[0], main.names))
    same_but_for_a_word = other.records[0].shape == main.records[0].shape and alike > thresholds.SAME_BUT_FOR_A_WORD
    if same_but_for_a_word or (_have_own_discs(other, main) and _is_common(other, main)):
        return True
    undirected = (other, main) if main.pair.directed else (main, other)
    as_plain = other.pair.directed == main.pair.directed or _is_terse(*undirected)
    if takes_turns:
        # Remarks take turns with the moves too, but then there are as many of each.
        return as_plain or (is_whole and len(order) % 2 == 1)
    # A move too many or too few breaks the turns once or twice.
    breaks = sum(a == b for a, b in pairwise(order))
    return as_plain and breaks <= 2 and _is_common(other, main) and main.first < other.last and other.first < main.last


def _is_terse(one: Template, other: Template) -> bool:
    """Whether it has no words of its own, and so can't be a remark."""
    return set(one.words) <= set(other.words)


def _with_own_disc(other: Template, main: Template) -> Template:
    discs = other.table.disc_columns(other.pair)
    spare_numbers = other.records[0].kinds.count("number") - (2 if other.peg_kind == "number" else 0)
    only_a_counter = len(other.records) == 1 and spare_numbers < 2 and {"step", "other"} & set(main.roles.values())
    return replace(other, disc=discs[0] if len(discs) == 1 and not only_a_counter else None)


def _named_by_a_constant(template: Template) -> Template:
    """The wording with a constant 0 or 1 taken as its disc, as the statement for the smallest disc writes it."""
    columns = enumerate(template.table.columns)
    constant = [index for index, column in columns if index not in template.roles and column.values[0] in ("0", "1")]
    return replace(template, disc=constant[-1]) if constant and template.disc is None else template


def _wording_of(text: str, found: Survey, line: int) -> Template:
    """The wording of the last record on a line that names two pegs."""
    start, main = line_start(text, line), found.main
    for record in reversed(found.cut.findall(text, start, line_start(text, line + 1))[: thresholds.SAMPLE_RECORDS]):
        record = record[: thresholds.LONGEST_RECORD]
        if known := [each for each in (main, *found.others) if each.pattern.fullmatch(record)]:
            return known[0]
        if records.HAS_VALUE.search(record):
            table = Table([records.parsed(start, record, main.grain)])
            if pair := table.peg_pair(None, {name.casefold() for name in main.names}):
                return Template(table, pair, main.grain)
    raise Unreadable(
        Phrase("Line {line} does not name two pegs. Give the number of a line with a move", line=line), line
    )


def _with_fields(text: str, template: Template, options: Options) -> Template:
    """The wording with its disc found, or with its fields as the user named them."""
    line, discs = line_at(text, template.first), template.table.disc_columns(template.pair)
    guess, roles = replace(template, disc=discs[0] if discs else None), listed(options.fields)
    if roles is None:
        if template.pair.unclear or len(discs) > 1:
            raise unclear_fields(text, options, *_guesses(guess, discs))
        return guess
    if len(roles) != len(guess.roles):
        count, values = len(guess.roles), _first_values(guess)
        raise Unreadable(
            Phrase("Line {line} has {count} fields to name ({values})", line=line, count=count, values=values), line
        )
    column = dict(zip(roles, guess.roles, strict=True))
    if "disc" in column and template.table.columns[column["disc"]].kind != "number":
        raise Unreadable(Phrase("The field for the disc must be a number"), line)
    return replace(template, pair=Pair(1, column["from"], column["to"], directed=True), disc=column.get("disc"))


def _first_values(template: Template) -> str:
    return ", ".join(excerpt(template.records[0].values[index]) for index in template.roles)


def unclear_fields(text: str, options: Options, *guesses: Template) -> Unreadable:
    line, values = line_at(text, guesses[0].first), _first_values(guesses[0])
    cause = Phrase("It is not clear what the fields of line {line} are ({values})", line=line, values=values)
    return either(options, cause, line, tuple(_with_roles(each, options) for each in guesses))


def _guesses(template: Template, discs: list[int]) -> list[Template]:
    pair = template.pair
    if pair.spare is None or not pair.unclear:
        return [replace(template, disc=disc) for disc in discs[:2]]
    first, *rest = sorted((pair.src, pair.dst, pair.spare))
    return [replace(template, pair=Pair(1, first, dst)) for dst in reversed(rest)]


def _with_roles(template: Template, options: Options) -> tuple[Phrase, Options]:
    example, disc = template.records[0].values, template.disc
    src, dst = map(excerpt, template.ways[0])
    label = Phrase("from {src} to {dst}", src=src, dst=dst)
    if disc is not None:
        label = Phrase("disc {disc} from {src} to {dst}", disc=excerpt(example[disc]), src=src, dst=dst)
    return label, options._replace(fields=",".join(template.roles.values()))
