"""The `[[results]]` of a `.hanoi` file: the class's best counts and predictions."""

from hanoi.core.numbers import number_between
from hanoi.core.phrase import Phrase
from hanoi.core.puzzle.position import PEG_NAMES
from hanoi.core.rules import write_rules
from hanoi.core.teach.results import COLUMNS, LARGEST_COUNT, MOST_ROWS, TRIED, Cell, PuzzleKind, Results
from hanoi.files.board_table import puzzle_of, write_number
from hanoi.files.fields import Fields
from hanoi.files.keys import Table

RESULTS_KEYS = ("rules", "arrows", "pegs", "start", "goal", *COLUMNS, TRIED)


def read_results(fields: Fields, least: int = 1) -> Results:
    """Read the counts of one `[[results]]` table."""
    results, kind = {}, PuzzleKind.of(puzzle_of(fields))
    for column in (*COLUMNS, TRIED):
        counts = Fields(fields.table.get(column, {}), f"[results.{column}]", None)
        for key in counts.table:
            with counts.at(key):
                sizes = number_between(key, 1, MOST_ROWS, Phrase("The number of discs"))
            results[Cell(kind, column, sizes)] = counts.number(key, least, LARGEST_COUNT)
    return results


def _kind(kind: PuzzleKind) -> Table:
    table: Table = {**write_rules(kind.rules), "pegs": kind.pegs}
    if kind.start:
        table["start"] = PEG_NAMES[kind.start]
    if kind.rules.one_tower:
        table["goal"] = PEG_NAMES[kind.goal]
    return table


def write_results(results: Results) -> list[Table]:
    columns: dict[PuzzleKind, dict[str, Table]] = {}
    for (kind, column, sizes), count in sorted(results.items(), key=lambda item: item[0][1:]):
        columns.setdefault(kind, {}).setdefault(column, {})[str(sizes)] = write_number(count)
    return [_kind(kind) | filled for kind, filled in columns.items()]
