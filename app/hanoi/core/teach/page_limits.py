"""What makes a page fit to show. The editor and the file reader both ask."""

from hanoi.core.phrase import Problem, excerpt
from hanoi.core.teach.grading import is_right
from hanoi.core.teach.lesson import Page, wording
from hanoi.core.teach.program import check_length
from hanoi.core.teach.progress import Answer

MOST_PAGES = 1000
MOST_CHOICES = 4
LONGEST = {"title": 100, "chapter": 100, "text": 800, "question": 300, "answer": 400, "notes": 20_000}
"""More would be too small to read beside the board."""


def check_page_count(count: int) -> None:
    if not 1 <= count <= MOST_PAGES:
        raise Problem("A lesson has 1 to {most:,} pages", most=MOST_PAGES)


def check_page(page: Page) -> None:
    if bool(page.question) != bool(page.answer):
        raise Problem("A question needs an answer, and an answer needs a question")
    check_length(page.program)
    if page.program and (page.task or page.judge or page.until is not None):
        raise Problem("A page with a program has no moves of its own to make, judge or play")
    if len(page.choices) > MOST_CHOICES:
        raise Problem("A question has at most {most} choices", most=MOST_CHOICES)
    texts = (*(getattr(page, key) for key in LONGEST), *page.choices)
    for code in sorted({"en"}.union(*(words for words in texts if not isinstance(words, str)))):
        for key, longest in LONGEST.items():
            if len(text := wording(getattr(page, key), code)) > longest:
                raise Problem(
                    "“{typed}” is too long: the most is {most:,} characters", typed=excerpt(text), most=longest
                )
        if page.choices and not any(is_right(page, Answer(wording(choice, code), code)) for choice in page.choices):
            raise Problem("The answer must be one of the choices")
    if page.until is not None and page.until < page.board.step:
        raise Problem("Forward can't play up to a step before the page's own")
