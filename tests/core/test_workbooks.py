"""Merging a student's work, and carrying it from one version of an assignment to another."""

from functools import cache, reduce

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.slices import finish
from hanoi.core.teach.assignment import for_students
from hanoi.core.teach.program import Program
from hanoi.core.teach.progress import Answer
from hanoi.core.teach.results import Cell, PuzzleKind
from hanoi.core.teach.student import Student
from hanoi.core.teach.versions import is_same_assignment, outline_of
from hanoi.core.teach.workbook import PageWork, PlainAttempt, Visit, Workbook, carried, merged
from hanoi.files.work_files import read_work, write_work
from hanoi.files.workbook_files import as_work
from hanoi.text.assignments import judging_words


@cache
def handout(*pages, title="Homework", is_quiz=False):
    text = f'format = 3\ntitle = "{title}"\n' + "".join(
        "[[pages]]\n" + page.replace("; ", "\n") + "\n" for page in pages
    )
    return finish(for_students(finish(read_work(text)).lesson, (), judging_words(), is_quiz)).lesson


TOWER, SEVEN = 'discs = 2; task = "solve"', 'question = "How many moves do seven discs take?"; answer = 127'
WHO = 'question = "Who invented it?"; answer = "Lucas"'
VERSIONS = [
    handout(TOWER, SEVEN, WHO),
    handout(WHO, SEVEN.replace("take", "need"), TOWER),
    handout(TOWER.replace("2", "3"), SEVEN),
    handout(TOWER, SEVEN.replace("seven", "eight").replace("127", "255"), WHO, is_quiz=True),
]
times = st.integers(1, 4)
attempts = st.builds(PlainAttempt, st.sampled_from(["AB", "AB AC", "AC"]), st.integers(0, 1), st.just("1"), st.just(()))
visits = st.builds(
    Visit,
    st.sampled_from(["", "a", "b"]),
    times,
    times,
    times,
    st.lists(attempts, max_size=2).map(tuple),
    st.none() | attempts,
    times,
    st.none() | st.sampled_from([Program("x", runs=1), Program("y", passed=True, worked="z")]),
    times,
)
answers = st.builds(Answer, st.sampled_from(["127", "128"]), st.just("en"), times, st.booleans())
page_work = st.builds(PageWork, st.frozensets(visits, max_size=3), st.frozensets(answers, max_size=2))
students = st.builds(
    Student,
    *map(st.sampled_from, (["Ann", "Anna"], "12")),
    times,
    st.sampled_from(["", "p"]),
    times,
    st.just(frozenset()),
)


@st.composite
def workbooks(draw):
    outline = outline_of(draw(st.sampled_from(VERSIONS)))
    pages = tuple(draw(page_work).with_work(PageWork()) for _ in outline.pages)
    cells = st.builds(Cell, st.just(PuzzleKind.of(Puzzle.of_towers(3))), st.just("best"), times)
    results = draw(st.dictionaries(cells, st.tuples(times, st.integers(0, 2)), max_size=2))
    return Workbook(draw(students), outline, pages, results=results)


def everything(book):
    works = (*book.pages, *book.set_aside.values())
    return {answer for work in works for answer in work.given} | {v.sitting or v for work in works for v in work.visits}


@given(st.lists(workbooks(), min_size=2, max_size=4), st.sampled_from(VERSIONS), st.randoms(use_true_random=False))
def test_merging_gives_one_result_in_any_order_and_any_number_of_times_and_loses_nothing(books, lesson, chance):
    copies = [carried(book, outline_of(lesson)) for book in books]
    whole = reduce(merged, copies)
    heap = copies + chance.choices(copies, k=3)
    while len(heap) > 1:
        chance.shuffle(heap)
        heap.append(merged(heap.pop(), heap.pop()))
    assert heap == [whole]
    assert everything(whole) == set().union(*map(everything, books))


@given(workbooks(), st.sampled_from(VERSIONS))
def test_a_workbook_is_the_same_after_a_save(book, lesson):
    book = carried(book, outline_of(lesson))
    assert finish(read_work(write_work(as_work(lesson, book)))).workbook == book


def where_work_goes(old, new):
    """For each new page: the old page whose moves it gets, and the one whose answers it gets."""
    pages = tuple(
        PageWork(frozenset([Visit(str(number), 1)]), frozenset([Answer(str(number), "en")]))
        for number in range(1, len(old.pages) + 1)
    )
    book = carried(Workbook(Student("Ann", "1"), outline_of(old), pages), outline_of(new))
    return [("".join(v.sitting for v in page.visits), "".join(a.text for a in page.given)) for page in book.pages]


def ask(question, answer, more=""):
    return f'question = "{question}"; answer = "{answer}"; {more}'


@pytest.mark.parametrize("page_id", ["", 'id = "q"; '], ids=["typed with no id", "with an id"])
@pytest.mark.parametrize(
    ("old", "new", "is_kept"),
    [
        (ask("How mnay moves?", 7), ask("How many moves?", 7), True),
        (ask("How many moves?", 8), ask("How many moves?", 7), True),
        (ask("How mnay moves?", 8), ask("How many moves?", 7), True),
        (ask("Who invented it?", "Lucas"), ask("Name the puzzle's author.", "Lucas"), True),
        (ask("七个圆盘要几不？", 127), ask("七个圆盘要几步？", 127), True),
        (ask("Moves for seven discs?", 127), ask("Moves for 7 discs?", 127), True),
        (ask("Moves for seven discs?", 127), ask("Moves for eight discs?", 255), False),
        (ask("Moves for 8 discs?", 127), ask("Moves for 7 discs?", 127), False),
        (ask("Which disc moves most?", 1), ask("Which disc moves least?", 3), False),
        (ask("哪个圆盘最大？", 3), ask("哪个圆盘最小？", 1), False),
        (ask("How many moves?", 7, "discs = 3"), ask("How many moves?", 15, "discs = 4"), False),
        (ask("How many?", 6, "choices = [5, 6]"), ask("How many?", 7, "choices = [6, 7]"), False),
        ('judge = "AC"; step = 1', 'judge = "AB"; step = 1', False),
    ],
)
def test_answers_stand_on_the_same_question_and_on_no_other(old, new, is_kept, page_id):
    assert where_work_goes(handout(page_id + old), handout(page_id + new))[0][1] == ("1" if is_kept else "")


def test_work_on_a_removed_page_does_not_land_on_its_twin_or_on_another_exercise():
    first, again = f'title = "First"; {TOWER}', f'title = "Again"; {TOWER}'
    assert where_work_goes(handout(first, again), handout(again)) == [("2", "")]
    assert where_work_goes(handout(first, again), handout(again.replace("Again", "Again!?"), first)) == [
        ("2", ""),
        ("1", ""),
    ]
    bugs = [f'title = "{title}"; program = "print({title})"' for title in ("Swapped", "Endless")]
    assert where_work_goes(handout(bugs[0]), handout(bugs[1])) == [("", "")]


@pytest.mark.parametrize(
    ("one", "other", "is_same"),
    [
        (handout(TOWER, SEVEN, title="Homewrok"), handout(TOWER, SEVEN), True),
        (handout(TOWER, SEVEN), handout(WHO, SEVEN, TOWER, is_quiz=True), True),
        (handout(TOWER, SEVEN), handout(TOWER, SEVEN, title="Revision"), False),
        (handout(TOWER, SEVEN), handout(WHO), False),
        (handout(TOWER, title="Old name")._replace(id="a"), handout(TOWER, title="New one")._replace(id="a"), True),
        (handout(TOWER, title="Week 1")._replace(id="a"), handout(TOWER, title="Week 2")._replace(id="a"), False),
        (handout(TOWER, title="作业一")._replace(id="a"), handout(TOWER, title="作业二")._replace(id="a"), False),
    ],
    ids=range(7),
)
def test_which_handouts_are_one_assignment(one, other, is_same):
    one, other = outline_of(one), outline_of(other)
    assert (is_same_assignment(one, other), is_same_assignment(other, one)) == (is_same, is_same)
