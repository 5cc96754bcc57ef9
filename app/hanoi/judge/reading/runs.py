"""A text may hold several solutions. A range of lines picks one."""

from hanoi.core.phrase import Phrase
from hanoi.judge.output.options import Options, Unreadable, either, line_range
from hanoi.judge.reading.records import blanked, line_at, line_start


def ends(options: Options) -> tuple[int | None, int | None]:
    """The lines of the first move and the last, where the user gave them."""
    return line_range(options.lines) if options.lines else (None, None)


def within(text: str, options: Options) -> str:
    first, last = ends(options)
    if last:
        text = text[: line_start(text, last + 1)]
    return blanked(text, [(0, line_start(text, first))]) if first else text


def starting(options: Options, line: int) -> Options:
    return options._replace(lines=f"{line}-{ends(options)[1] or ''}")


def ending(options: Options, first: int, line: int) -> Options:
    return options._replace(lines=f"{ends(options)[0] or first}-{line}")


def several_solutions(text: str, options: Options, last_move: int, next_move: int) -> Unreadable:
    """The refusal for a text with two solutions. The offsets are those of the moves on either side of the break."""
    last, following = line_at(text, last_move), line_at(text, next_move)
    if last == following:
        return Unreadable(Phrase("Line {line} holds more than one solution. Check each alone", line=last), last)
    # The next line may be the first move of the second solution, behind its prompt.
    following = min(following, last + 1)
    readings = (
        (Phrase("up to line {line}", line=last), ending(options, 1, last)),
        (Phrase("from line {line}", line=following), starting(options, following)),
    )
    return either(options, Phrase("Another solution seems to begin after line {line}", line=last), following, readings)
