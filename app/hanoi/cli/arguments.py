"""The options of each command. Numbers stay text here: their limits depend on other options."""

from argparse import SUPPRESS, ArgumentParser, Namespace
from pathlib import Path
from typing import NoReturn

from hanoi import __version__
from hanoi.assets import languages
from hanoi.core.phrase import Problem, excerpt
from hanoi.core.rules import RULES
from hanoi.core.teach.panels import CODE_LANGUAGES, PANELS, STRIDES

_COMMANDS = {
    "count": "print the fewest moves",
    "moves": "list the moves of the solution",
    "show": "print one position of the solution",
    "check": "judge the moves that a program printed",
    "run": "run Python, C and C++ programs and judge their moves",
    "assign": "write the students' copy of a lesson",
    "report": "mark a class's hand-ins, programs and outputs",
    "export": "write a picture, a video, a worksheet or a move list",
}
_SHIELD = "\0"
"""No argument can hold it."""


def _shielded(argv: list[str]) -> list[str]:
    """Python's intermixed parsing forgets a “--”, so what follows it is made not to look like an option."""
    if "--" not in argv:
        return argv
    end = argv.index("--") + 1
    return argv[:end] + [_SHIELD + each if each.startswith("-") and each != "-" else each for each in argv[end:]]


def _unshielded(typed: str) -> str:
    return typed.replace(_SHIELD, "")


def _path(typed: str) -> Path:
    return Path(_unshielded(typed))


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        message = " ".join(_unshielded(message).replace("\\x00", "").split())
        raise Problem("{message} (see {command} --help)", message=message, command=self.prog)


def _parser(name: str, description: str) -> ArgumentParser:
    # No abbreviations: a later option would change what they mean.
    parser = _Parser(prog=name, description=description, allow_abbrev=False)
    parser.add_argument("--version", action="version", version=f"Hanoi Classroom {__version__}")
    return parser


def _add_puzzle(parser: ArgumentParser) -> None:
    puzzle = parser.add_argument_group("puzzle")
    puzzle.add_argument("--discs", metavar="N", help="0 to 1,000, or 100,000 for count; pairs if doubled (default 3)")
    puzzle.add_argument("--pegs", metavar="P", help="3 to 20 (default 3; 4 for star)")
    puzzle.add_argument("--start", metavar="POS", help="a peg, or stacks bottom first as in 5,2,1/4/3 (default A)")
    puzzle.add_argument("--goal", metavar="POS", help="written like the start (default: the last peg)")
    puzzle.add_argument(
        "--rules", choices=RULES, help="adjacent, cyclic and star take 3 to 6 pegs; the doubled and two-colour 3"
    )
    puzzle.add_argument("--arrows", metavar="LIST", help="the only moves allowed, each one way, as in AB,BC,CA")


def _add_step(parser: ArgumentParser) -> None:
    parser.add_argument("--step", metavar="K", help="after this many moves, as in 1,000 or 2^63")


def _add_marking(parser: ArgumentParser) -> None:
    parser.add_argument("--key", type=_path, metavar="LESSON", help="your lesson, which then decides what is right")
    parser.add_argument("--class", dest="class_list", type=_path, metavar="LIST", help="the class, as CSV or Excel")


def _window_parser() -> ArgumentParser:
    others = "; ".join(f"'hanoi {name}' to {purpose}" for name, purpose in _COMMANDS.items())
    parser = _parser(
        "hanoi", f"Open the Tower of Hanoi window. Without a window, use {others}. Each has its own --help."
    )
    _add_puzzle(parser)
    opens = "a .hanoi lesson or saved game, a program, a program's output, or a class's folder or zip"
    parser.add_argument("file", nargs="?", type=_path, metavar="FILE", help=opens)
    parser.add_argument(
        "--open", type=_path, metavar="FILE", help="like FILE, but a fault in it is shown in the window"
    )
    _add_step(parser)
    parser.add_argument("--present", action="store_true", help="start in full screen")
    parser.add_argument("--race", action="store_true", help="two boards, for a race or for two puzzles side by side")
    parser.add_argument("--hide-answers", action="store_true", help="hide the minimum until it is revealed")
    parser.add_argument("--play", action="store_true", help="start playing at once")
    views = f"one of {', '.join(PANELS)}; or check, for a program's output"
    parser.add_argument("--panel", choices=[*PANELS, "check"], metavar="NAME", help=views)
    parser.add_argument("--stride", choices=STRIDES, help="what forward does beside the code (default move)")
    parser.add_argument("--lang", choices=languages(), help="the language (default: the system's)")
    parser.add_argument("--desk", type=_path, metavar="PATH", help="mark a class's folder or zip")
    _add_marking(parser)
    student = parser.add_argument_group("for a student")
    student.add_argument("--challenges", action="store_true", help="open the challenges")
    student.add_argument("--student", metavar="NAME", help="whose work it is, so that the name is not asked for")
    student.add_argument("--hand-in", type=_path, metavar="FOLDER", help="where Hand in writes")
    parser.set_defaults(command="window")
    return parser


def _add_export(parser: ArgumentParser) -> None:
    from hanoi.export.request import BESIDE, ENDINGS, PAPERS, SHEETS, VIEWS

    parser.add_argument("out", type=_path, metavar="OUT", help=f"its ending says what to write: {' '.join(ENDINGS)}")
    parser.add_argument("file", nargs="?", type=_path, metavar="FILE", help="a .hanoi file, in place of a puzzle")
    parser.add_argument("--step", metavar="K", help="the step to picture, or where a range begins")
    parser.add_argument("--until", metavar="K", help="where the range ends (default: the last step)")
    parser.add_argument("--size", metavar="WxH", help="in pixels (default 1920x1080; 960x540 for a GIF)")
    parser.add_argument("--speed", metavar="N", help="moves a second, from 0.25 (default 2); or lines or blocks (1)")
    parser.add_argument("--view", choices=VIEWS, help="what a picture shows (default board)")
    parser.add_argument("--beside", choices=BESIDE, metavar="VIEW", help=f"beside the board: {', '.join(BESIDE)}")
    parser.add_argument("--stride", choices=STRIDES, help="go by lines of code, moves or blocks (default move)")
    parser.add_argument("--code", choices=CODE_LANGUAGES, help="the listing's language (default python)")
    parser.add_argument("--logarithmic", action="store_true", help="the scale of the growth plot")
    parser.add_argument("--sheet", choices=SHEETS, help="which PDF (default storyboard)")
    parser.add_argument("--paper", choices=PAPERS, help="default a4")
    parser.add_argument("--theme", choices=("light", "dark", "contrast"), default="light")
    parser.add_argument("--lang", choices=languages(), help="the language (default: the system's)")
    parser.add_argument("--worker", action="store_true", help=SUPPRESS)


def _add_assign(parser: ArgumentParser) -> None:
    parser.add_argument("lesson", type=_path, metavar="LESSON", help="a .hanoi lesson")
    parser.add_argument("out", type=_path, metavar="OUT", help="the .hanoi file to write")
    parser.add_argument("--no-hints", action="store_true", help="tasks give no hints")
    parser.add_argument("--allow-answers", action="store_true", help="students may see answers and solutions")
    parser.add_argument("--quiz", action="store_true", help="no key, no hints, and neither right nor wrong is said")


def _add_report(parser: ArgumentParser) -> None:
    where = "a class's folder or zip, or files"
    parser.add_argument("paths", nargs="+", type=_unshielded, metavar="PATH", help=where)
    _add_marking(parser)
    parser.add_argument("--feedback", type=_path, metavar="FOLDER", help="write a PDF there for each student")
    parser.add_argument("--lang", choices=languages(), help="for sheets whose student's language is not known")
    _add_running(parser)


def _add_check(parser: ArgumentParser) -> None:
    parser.description = (
        "Judge the moves that a program printed. Puzzle options have no defaults here: "
        "what is not given is taken from the text and reported as assumed."
    )
    where = "files of up to 128 MiB, or folders searched to any depth; - is standard input"
    parser.add_argument("files", nargs="+", type=_unshielded, metavar="PATH", help=where)
    parser.add_argument("--names", metavar="LIST", help="the text's names for the pegs, in order: left,mid,right")
    parser.add_argument("--fields", metavar="LIST", help="what the parts of a move that vary are: step,disc,from,to")
    parser.add_argument("--lines", metavar="RANGE", help="the lines of the first move and the last: 2-8, or 2-")
    parser.add_argument("--like", metavar="LIST", help="only lines worded like these are moves: 2, or 2,3")
    _add_output_forms(parser)


def _add_run(parser: ArgumentParser) -> None:
    parser.description = (
        "Run Python, C and C++ programs in a sandbox, and judge their moves. Whatever the puzzle's options leave "
        "open is taken from each program."
    )
    where = "source files, zips, or a class's folder"
    parser.add_argument("files", nargs="+", type=_unshielded, metavar="PATH", help=where)
    _add_running(parser)


def _add_running(parser: ArgumentParser) -> None:
    answer = "what the program reads; give it again for each further line. {discs} and {pegs} stand for each size tried"
    parser.add_argument("--input", action="append", metavar="TEXT", help=answer)
    parser.add_argument("--counts", action="store_true", help="the task is to print the fewest moves, not to make them")
    parser.add_argument("--names", metavar="LIST", help="the programs' names for the pegs, in order: left,mid,right")
    _add_output_forms(parser)


def _add_output_forms(parser: ArgumentParser) -> None:
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print an object a line")
    form.add_argument("--csv", action="store_true", help="print a table for a spreadsheet")


def _command_parser(name: str) -> ArgumentParser:
    from hanoi.files.move_lists import MOVE_FORMATS
    from hanoi.files.pictures import POSITION_FORMATS

    parser = _parser(f"hanoi {name}", f"{_COMMANDS[name].capitalize()}.")
    parser.set_defaults(command=name)
    if name != "assign":
        _add_puzzle(parser)
    if name == "assign":
        _add_assign(parser)
    elif name == "report":
        _add_report(parser)
    elif name == "count":
        parser.add_argument("source", nargs="?", choices=["-"], help="read 'pegs discs' pairs from standard input")
    elif name == "moves":
        parser.add_argument("--skip", metavar="K", default="0", help="leave out the first K moves")
        parser.add_argument("--limit", metavar="N", help="print at most N moves")
        parser.add_argument("--format", choices=MOVE_FORMATS, default="text")
    elif name == "export":
        _add_export(parser)
    elif name == "check":
        _add_check(parser)
    elif name == "run":
        _add_run(parser)
    else:
        _add_step(parser)
        parser.add_argument("--format", choices=POSITION_FORMATS, default="picture")
    return parser


def parse(argv: list[str]) -> Namespace:
    if argv and argv[0] in _COMMANDS:
        return _command_parser(argv[0]).parse_intermixed_args(_shielded(argv[1:]))
    if argv and argv[0].isalpha() and not Path(argv[0]).exists():
        raise Problem(
            "“{typed}” is not a command or a file: use one of {names}",
            typed=excerpt(argv[0]),
            names=", ".join(_COMMANDS),
        )
    return _window_parser().parse_args(_shielded(argv))
