"""A program in a `.hanoi` file. Reading one never runs it."""

from hanoi.core.teach.program import LONGEST_INPUT, VERDICTS, Program, check_length
from hanoi.files.fields import Fields

_MOST = 10**9


def read_source(fields: Fields, key: str) -> str:
    source = fields.text(key).replace("\r\n", "\n")
    with fields.at(key):
        check_length(source)
    return source


def read_own_program(progress: Fields) -> Program | None:
    if "program" not in progress.table:
        return None
    known = ("code", "input", "runs", "verdict", "line", "passed")
    fields = Fields(progress.table["program"], "[progress.program]", known)
    return Program(
        read_source(fields, "code"),
        fields.text("input")[:LONGEST_INPUT],
        fields.number("runs", 0, _MOST),
        fields.choice("verdict", VERDICTS, ""),
        fields.number("line", 0, _MOST),
        fields.flag("passed"),
    )


def program_table(program: Program) -> dict[str, object]:
    rest = zip(("input", "runs", "verdict", "line", "passed"), program[1:], strict=False)
    return {"code": program.source} | {key: value for key, value in rest if value}
