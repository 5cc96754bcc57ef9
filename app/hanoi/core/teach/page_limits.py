"""The checks that make a page fit to show, which both the editor and the file reader use."""

from contextlib import suppress

from hanoi.core.phrase import Problem, excerpt
from hanoi.core.teach.lesson import Page, wording
from hanoi.core.teach.page_kinds import ARRANGE
from hanoi.core.teach.program import check_length
from hanoi.lazy import on_first_use

with on_first_use():
    from hanoi.core.teach import answers as marks
    from hanoi.core.teach import arranging, exercises, formulas

MOST_PAGES = 1000
MOST_CHOICES = 4
MOST_ACCEPTED = 20
MOST_POINTS = 1000
LARGEST_PICTURE = 400_000
"""In bytes. Every student's file holds the lesson's pictures."""
_PICTURE_MARKS = b"\x89PNG", b"\xff\xd8\xff"
LONGEST = {"title": 100, "chapter": 100, "text": 800, "question": 300, "answer": 400, "notes": 20_000}
"""The most characters in each field. More would be too small to read beside the board."""
_CHANGED_TOGETHER = (
    ("question", "answer", "accept", "choices"),
    ("kind", "program", "judge", "until", "play", "board", "no_tower", "picture"),
)


def check_page_count(count: int) -> None:
    if not 1 <= count <= MOST_PAGES:
        raise Problem("A lesson has 1 to {most:,} pages", most=MOST_PAGES)


def check_page(page: Page) -> None:
    if (page.answer or page.accept) and not page.question:
        raise Problem("An answer needs a question")
    if page.accept and not page.answer:
        raise Problem("Give the answer before the other right answers")
    check_length(page.program)
    if page.program and (page.kind.is_by_hand or page.judge or page.until is not None):
        raise Problem("A page with a program has no moves of its own to make, judge or play")
    if not page.has_tower and (page.kind.name or page.program or page.judge or page.until is not None):
        raise Problem("A page with no tower has no task, and no moves to judge or play")
    if len(page.picture) > LARGEST_PICTURE or (page.picture and not page.picture.startswith(_PICTURE_MARKS)):
        raise Problem("A picture is a PNG or JPEG file of at most {most:,} bytes", most=LARGEST_PICTURE)
    if len(page.formulas) > MOST_ACCEPTED:
        raise Problem("A page has at most {most} formulas to try", most=MOST_ACCEPTED)
    for formula in page.formulas:
        formulas.values_for(formula, ())
    if page.kind.has_program and not page.program:
        raise Problem("This task needs a program to begin with")
    if page.kind is ARRANGE:
        given = arranging.arrangement(page.program)
        if not 2 <= len(given.lines) <= arranging.MOST_LINES:
            raise Problem("A function to arrange has 2 to {most} lines", most=arranging.MOST_LINES)
        if any(arranging.GAP in line for line in (*given.head, *given.tail)):
            raise Problem("A gap must be inside the function that calls itself")
    if len(page.choices) > MOST_CHOICES:
        raise Problem("A question has at most {most} choices", most=MOST_CHOICES)
    if len(page.accept) > MOST_ACCEPTED:
        raise Problem("A question has at most {most} other accepted answers", most=MOST_ACCEPTED)
    limited = [(getattr(page, key), longest) for key, longest in LONGEST.items()]
    limited += [(words, LONGEST["answer"]) for words in page.accept]
    texts = (*(words for words, _ in limited), *page.choices)
    for code in sorted({"en"}.union(*(words for words in texts if not isinstance(words, str)))):
        for words, longest in limited:
            if len(text := wording(words, code)) > longest:
                raise Problem(
                    "“{typed}” is too long: the most is {most:,} characters", typed=excerpt(text), most=longest
                )
        if page.choices and page.answer and None in marks.right_choices(page, code):
            raise Problem("The answer must be one of the choices")
    if page.until is not None and page.until < page.board.step:
        raise Problem("Forward can't play up to a step before the page's own")
    if page.kind.is_exercise:
        exercises.check_exercise(page)


def with_sound_changes(page: Page, wanted: Page) -> tuple[Page, list[Problem]]:
    """The page with each change that leaves it fit to show, and why the other changes were left out."""
    with suppress(Problem):
        check_page(wanted)
        return wanted, []
    grouped = {field for group in _CHANGED_TOGETHER for field in group}
    problems = []
    for fields in (*_CHANGED_TOGETHER, *((field,) for field in Page._fields if field not in grouped)):
        changed = page._replace(**{field: getattr(wanted, field) for field in fields})
        try:
            if changed != page:
                check_page(changed)
            page = changed
        except Problem as problem:
            problems.append(problem)
    return page, problems
