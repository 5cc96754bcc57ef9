"""The `hanoi` command: runs what the arguments ask for, and turns every failure into one line."""

import sys
from argparse import Namespace

from hanoi.cli.arguments import parse
from hanoi.cli.streams import is_closed_pipe, prepare_output, redirect_to_nothing
from hanoi.core.phrase import Problem

UNUSABLE = 2
INTERRUPTED = 130


def _run(options: Namespace) -> int:
    """Each command loads only what it needs."""
    if options.command == "check":
        from hanoi.cli import check

        return check.run(options)
    if options.command == "run":
        from hanoi.cli import run

        return run.run(options)
    if options.command == "export":
        from hanoi.cli import export

        return export.run(options)
    if options.command == "assign":
        from hanoi.cli import assign

        return assign.run(options)
    if options.command == "report":
        from hanoi.cli import report

        return report.run(options)
    if options.command == "window":
        from hanoi.cli import window

        window.run(options)
    else:
        from hanoi.cli import commands

        {"count": commands.count, "moves": commands.moves, "show": commands.show}[options.command](options)
    return 0


def main(argv: list[str] | None = None) -> int:
    prepare_output()
    try:
        status = _run(parse(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
        return status
    except Problem as problem:
        print(f"hanoi: {problem}", file=sys.stderr)
        return UNUSABLE
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python flushes again on exit, and would complain again.
        redirect_to_nothing(sys.stdout.fileno())
        if not is_closed_pipe(error):
            print(f"hanoi: {error.strerror}", file=sys.stderr)
            return UNUSABLE
    except Exception as error:
        print(f"hanoi: an unexpected error stopped the command ({error!r})", file=sys.stderr)
        return UNUSABLE
    return 0
