"""What a program is set to do, and what is handed in to do it."""

from typing import NamedTuple

from hanoi.core.phrase import Problem
from hanoi.core.puzzle.notation import read_puzzle
from hanoi.core.puzzle.puzzle import Puzzle
from hanoi.core.teach.lesson import Page
from hanoi.core.teach.page_kinds import COUNT
from hanoi.core.teach.program import check_length
from hanoi.files.kinds import ENDINGS, language_named_by, language_of, run_it_yourself
from hanoi.judge.output.options import Options
from hanoi.judge.output.tasks import task_of
from hanoi.judge.sandbox.record import RunRequest


class Submission(NamedTuple):
    source: str
    name: str = ""
    """The program's path in the submission, if it came as a file."""
    files: tuple[tuple[str, bytes], ...] = ()
    """Its modules and data, by path."""

    def request(self) -> RunRequest:
        check_length(self.source)
        source = self.source.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
        if (language := language_of(self.name, source)) not in ENDINGS:
            raise run_it_yourself(language)
        name = self.name if language_named_by(self.name) else f"{self.name or 'program'}.{ENDINGS[language][0]}"
        return RunRequest(source, "", name=name, files=self.files)


class ProgramTask(NamedTuple):
    options: Options = Options()
    """What the moves are judged against. Whatever is None is taken from the program."""
    board: Puzzle | None = None
    """For `input()` and for a function that is only defined. Without one, it is that of the options."""
    typed: str | None = None
    """What `input()` reads. `{discs}` and `{pegs}` in it stand for each size that is tried."""
    counts: bool | None = None
    """Whether it is to print the fewest moves, or to make them. With None, a program may do either."""

    @property
    def puzzle(self) -> Puzzle:
        if self.board:
            return self.board
        options = self.options
        try:
            return read_puzzle(options.rule_set, options.discs, options.pegs, options.start, options.goal)
        except Problem:
            # The ends may be the program's own names for its pegs.
            return read_puzzle(options.rule_set, options.discs, options.pegs, None, None)

    def with_answers(self, typed: str) -> "ProgramTask":
        """`typed` has the answers to `input()` on one line, split by semicolons."""
        answers = "\n".join(answer.strip() for answer in typed.replace("；", ";").split(";"))
        return self._replace(typed=answers if typed.strip() else None)

    def with_size(self, size: int) -> "ProgramTask":
        return self._replace(options=self.options._replace(discs=str(size)), board=self.puzzle.resized(sizes=size))


def task_on_board(puzzle: Puzzle) -> ProgramTask:
    """Outside a lesson, a program for a plain tower may choose its size and its pegs."""
    whole = task_of(puzzle)
    is_plain = puzzle.is_standard and puzzle.rules.one_tower
    return ProgramTask(Options(rules=whole.rules, arrows=whole.arrows) if is_plain else whole, puzzle)


def task_on_page(page: Page) -> ProgramTask:
    """The page sets the pegs and the goal. A plain tower may have any size, since others are tried too."""
    puzzle = page.board.timeline.puzzle
    whole = task_of(puzzle)
    is_plain = puzzle.is_standard and puzzle.rules.one_tower
    return ProgramTask(whole._replace(discs=None) if is_plain else whole, puzzle, counts=page.kind is COUNT)


def filled(pattern: str, discs: int, pegs: int) -> str:
    return pattern.replace("{discs}", str(discs)).replace("{pegs}", str(pegs))
