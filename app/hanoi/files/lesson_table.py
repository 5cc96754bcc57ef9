"""The keys of a `.hanoi` file that describe the lesson and its pages."""

from base64 import b64decode, encodebytes

from hanoi.core.phrase import Phrase
from hanoi.core.puzzle.notation import read_way
from hanoi.core.puzzle.position import PEG_NAMES
from hanoi.core.slices import Slices
from hanoi.core.teach.assignment import ALLOWANCES, CHALLENGES, assigned
from hanoi.core.teach.hiding import ANSWERS
from hanoi.core.teach.ids import with_ids
from hanoi.core.teach.lesson import Assignment, Lesson, Page, PageKind
from hanoi.core.teach.page_kinds import KINDS
from hanoi.core.teach.page_limits import MOST_PAGES, MOST_POINTS, check_page
from hanoi.core.teach.pattern import CLUES
from hanoi.core.teach.proof import PARTS
from hanoi.files.board_table import BOARD_KEYS, board_of, step_of, timeline_of, write_board, write_number
from hanoi.files.fields import Fields
from hanoi.files.keys import TIME, Key, Keys, Table, any_of, up_to
from hanoi.files.progress_table import read_source
from hanoi.files.sealing import seal, unseal


def _kind(fields: Fields, key: str) -> PageKind:
    return KINDS[fields.choice(key, list(filter(None, KINDS)), "")]


def _picture(fields: Fields, key: str) -> bytes:
    try:
        return b64decode(fields.text(key))
    except ValueError:
        raise fields.problem(Phrase("the picture is damaged"), key) from None


LESSON = Keys(
    Key("id", Fields.identifier),
    Key("title", Fields.words),
    Key("ages", Fields.text),
    Key("minutes", up_to(1000)),
    Key("cover", up_to(MOST_PAGES)),
)
_ASSIGNMENT = Keys(Key("allows", any_of(ALLOWANCES)), Key("quiz", Fields.flag, "is_quiz"), Key("made", TIME))
_PAGE = Keys(
    Key("id", Fields.identifier),
    Key("chapter", Fields.words),
    Key("title", Fields.words),
    Key("text", Fields.words),
    Key("notes", Fields.words),
    Key("task", _kind, "kind", lambda kind: kind.name),
    Key("play", Fields.flag),
    Key("shows", up_to(100)),
    Key("extra", Fields.flag),
    Key("golden", Fields.flag),
    Key("screen_only", Fields.flag),
    Key("question", Fields.words),
    Key("choices", Fields.list_of_words),
    Key("answer", Fields.words),
    Key("accept", Fields.list_of_words),
    Key("reveal", any_of((*ANSWERS, *CLUES, *PARTS))),
    Key("program", read_source),
    Key("no_tower", Fields.flag),
    Key("formulas", Fields.texts),
    Key("picture", _picture, write=lambda picture: encodebytes(picture).decode()),
)
_ALL_PAGE_KEYS = (*_PAGE.names, *BOARD_KEYS, "judge", "until", "sealed", "points")


def _assignment_fields(top: Fields) -> Fields:
    return Fields(top.table.get("assignment", {}), "[assignment]", ("id", *_ASSIGNMENT.names))


def read_page(top: Fields, index: int) -> Slices[Page]:
    fields = Fields(top.items("pages")[index], Phrase("Page {number}", number=index + 1), _ALL_PAGE_KEYS)
    of_assignment = _assignment_fields(top)
    assignment = Assignment(**_ASSIGNMENT.read(of_assignment))
    board = board_of(fields, (yield from timeline_of(fields)))
    page = Page(board, **_PAGE.read(fields), points=fields.number("points", 0, MOST_POINTS, 1))
    page = page._replace(board=page.kind.board(board))
    if judged := fields.text("judge").upper():
        with fields.at("judge"):
            page = page._replace(judge=read_way(judged, board.timeline.puzzle.pegs))
    if "until" in fields.table:
        page = page._replace(until=step_of(fields, "until", board.timeline))
    if sealed := fields.text("sealed"):
        with fields.at("sealed"):
            keys = unseal(sealed, f"{of_assignment.identifier('id')} {index}")
        answer, *accept = (fields.as_words(key, "answer") for key in keys)
        page = page._replace(answer=answer, accept=tuple(accept))
    with fields.at(""):
        check_page(page)
    return (yield from assigned(page, assignment.allows)) if "assignment" in top.table else page


def read_lesson(top: Fields) -> Slices[Lesson]:
    pages, count = [], len(top.items("pages"))
    for index in range(count):
        pages.append((yield from read_page(top, index)))
        yield (index + 1) / count
    lesson = Lesson(pages=tuple(pages), **LESSON.read(top))
    if "assignment" in top.table:
        fields = _assignment_fields(top)
        stored_id = fields.identifier("id")
        # In format 2 the id was a hash of the text and the key, which no other version of the lesson would share.
        is_lasting = top.number("format", 1, 10**9) > 2 or stored_id == CHALLENGES
        lesson = lesson._replace(assignment=Assignment(**_ASSIGNMENT.read(fields)), id=stored_id if is_lasting else "")
    return with_ids(lesson)


def write_page(page: Page, sealing_key: str = "") -> Table:
    table = _PAGE.write(page) | write_board(page.board)
    if page.judge:
        table["judge"] = "".join(PEG_NAMES[peg] for peg in page.judge)
    if page.until is not None:
        table["until"] = write_number(page.until)
    if page.points != 1:
        table["points"] = page.points
    if sealing_key and page.answer:
        table = {key: value for key, value in table.items() if key not in ("answer", "accept")}
        table["sealed"] = seal((page.answer, *page.accept), sealing_key)
    return table


def write_lesson(lesson: Lesson) -> Table:
    # The title is there even if empty: it tells a lesson of one blank page from a saved game.
    top: Table = {"title": lesson.title, **LESSON.write(lesson)}
    if lesson.assignment is None:
        return top | {"pages": list(map(write_page, lesson.pages))}
    top["assignment"] = {"id": top.pop("id"), **_ASSIGNMENT.write(lesson.assignment)}
    return top | {"pages": [write_page(page, f"{lesson.id} {index}") for index, page in enumerate(lesson.pages)]}
