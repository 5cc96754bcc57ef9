"""A report as plain data, for JSON and for a spreadsheet."""

from collections.abc import Callable

from hanoi.core.phrase import Phrase
from hanoi.core.teach.answers import mark_answer
from hanoi.core.teach.program import Program
from hanoi.core.teach.report import HandIn, PageResult, Report
from hanoi.core.teach.verdict import Verdict
from hanoi.files.spreadsheet import Cell, csv_bytes

_HEADINGS = {
    "solved": Phrase("solved"),
    "moves": Phrase("moves"),
    "minimum": Phrase("minimum"),
    "hints": Phrase("hints"),
    "answer": Phrase("answer"),
    "right": Phrase("right"),
    "seconds": Phrase("seconds"),
}
_OF_A_PROGRAM = {"verdict": Phrase("verdict"), "source_line": Phrase("line"), "runs": Phrase("runs")}


def page_facts(result: PageResult) -> dict[str, Cell]:
    """None where a fact does not apply."""
    facts: dict[str, Cell] = dict.fromkeys(_HEADINGS)
    if result.page.kind.is_by_hand:
        facts |= {"solved": bool(result.scores), "moves": len(result.shown.ways), "hints": result.hints}
        facts["minimum"] = result.page.board.timeline.solution.length
    if result.page.program:
        program = result.program or Program("")
        facts |= {
            "solved": None if program.verdict is Verdict.UNREADABLE else program.is_right,
            "verdict": program.verdict or None,
        }
        facts |= {"source_line": program.line or None, "runs": program.runs}
        facts["hints"] = result.hints if result.page.kind.holds_back_line else None
    if result.page.question and result.answers:
        facts |= {"answer": result.answers[0].text, "right": mark_answer(result.page, result.answers[0])}
    if result.has_other_version:
        facts["other_version"] = True
    return facts | {"seconds": result.seconds}


def student_facts(hand_in: HandIn) -> dict[str, object]:
    pages = [{"page": number, **page_facts(result)} for number, result in enumerate(hand_in.pages, 1)]
    return {"student": hand_in.student.name, "file": str(hand_in.path), "pages": pages}


def report_csv(report: Report, say: Callable[[Phrase], str] = str) -> bytes:
    """A row for each student. Yes and no are 1 and 0, so that a column can be summed."""
    columns = []
    for index in report.asked_pages:
        page = report.hand_ins[0].pages[index].page
        keys = (["solved", "moves", "minimum", "hints"] if page.kind.is_by_hand else []) + (
            ["answer", "right"] if page.question else []
        )
        keys = (["hints"] if page.kind.holds_back_line else []) + keys
        keys = (["solved", *_OF_A_PROGRAM] if page.program else []) + keys
        columns += [(index, key) for key in (*keys, "seconds")]
    rows: list[list[Cell]] = [[say(Phrase("student")), say(Phrase("file"))]]
    headings = _HEADINGS | _OF_A_PROGRAM
    rows[0] += [say(Phrase("page {number} {fact}", number=index + 1, fact=headings[key])) for index, key in columns]
    for hand_in in report.hand_ins:
        facts = list(map(page_facts, hand_in.pages))
        cells = (facts[index][key] for index, key in columns)
        rows.append([hand_in.student.name, str(hand_in.path), *(int(c) if isinstance(c, bool) else c for c in cells)])
    return csv_bytes(rows)
