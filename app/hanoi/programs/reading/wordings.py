"""Programs often print the smallest disc's move with another statement than the rest, or say each move twice."""

from dataclasses import replace
from itertools import pairwise

from hanoi.core.phrase import Phrase
from hanoi.programs.reading.columns import disc_columns
from hanoi.programs.reading.templates import Template, Unreadable, likeness, line_at, masked


def sort_wordings(text: str, main: Template, found: list[Template]) -> tuple[list[Template], list[Template]]:
    """The wordings that are moves, the main one first, and those that only echo them."""
    others = [each for each in found if each.records[0] != main.records[0] and _could_be_moves(each, main)]
    echoes = [each for each in others if _is_echo(each, main)]
    seconds = [_with_own_disc(each, main) for each in others if each not in echoes]
    if any(each.disc is not None for each in seconds):
        main = _named_by_a_constant(main)
    for second in seconds:
        if not _shares_the_moves(second, main):
            one, two = sorted(line_at(text, each.records[0].offset) for each in (main, second))
            cause = Phrase(
                "Lines like {one} and lines like {two} could each be the moves. Keep only one kind", one=one, two=two
            )
            raise Unreadable(cause, two)
    return [main, *seconds], echoes


def _could_be_moves(other: Template, main: Template) -> bool:
    alike, count = likeness(masked(other.records[0], ()), masked(main.records[0], ())), len(other.records)
    same_pegs = other.peg_kind == main.peg_kind and len(other.names - main.names) <= 1 and not other.pair.third_peg
    like_a_tower = (main.peg_kind == "number" and (alike < 0.6 or not other.is_worded)) or (
        count > 2 and len(other.names) < 3
    )
    if like_a_tower or not same_pegs:
        return False
    among = any(main.records[0].offset < record.offset < main.records[-1].offset for record in other.records)
    if count == 1:
        # The middle move of two discs. In a longer list, a lone wording is a damaged move.
        return among and len(main.records) <= 2
    return (among or alike > 0.8) and count >= 0.3 * len(main.records)


def _is_echo(other: Template, main: Template) -> bool:
    # The sample may end between a move and its echo.
    shared = min(len(other.ways), len(main.ways))
    return shared > 2 and abs(len(other.ways) - len(main.ways)) <= 1 and other.ways[:shared] == main.ways[:shared]


def _with_own_disc(other: Template, main: Template) -> Template:
    discs = disc_columns(other.records, other.pair)
    spare_numbers = other.records[0].shape[0].count("number") - 2 * (other.peg_kind == "number")
    only_a_counter = len(other.records) == 1 and spare_numbers < 2 and {"step", "other"} & set(main.roles.values())
    return replace(other, disc=discs[0] if len(discs) == 1 and not only_a_counter else None)


def _named_by_a_constant(template: Template) -> Template:
    constant = [i for i, column in enumerate(template.columns) if i not in template.roles and column[0] in ("0", "1")]
    return replace(template, disc=constant[-1]) if constant and template.disc is None else template


def _shares_the_moves(other: Template, main: Template) -> bool:
    """Whether the two make one list between them, and neither is a commentary on the other."""
    order = [is_main for _, is_main in sorted((r.offset, each is main) for each in (other, main) for r in each.records)]
    takes_turns_or_follows_on = sum(a != b for a, b in pairwise(order)) in (len(order) - 1, 1)
    named = [set(each.columns[each.disc]) for each in (other, main) if each.disc is not None]
    alike = likeness(masked(other.records[0], other.names), masked(main.records[0], main.names))
    same_but_for_a_word = other.records[0].shape == main.records[0].shape and alike > 0.85
    return takes_turns_or_follows_on or (len(named) == 2 and not named[0] & named[1]) or same_but_for_a_word
