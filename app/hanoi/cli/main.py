"""The `hanoi` command: runs what the arguments ask for, and turns every failure into one line."""

import gc
import os
import sys
from argparse import Namespace

from hanoi.cli.arguments import parse
from hanoi.cli.terminal import is_closed_pipe, prepare_output, redirect_to_nothing
from hanoi.core.phrase import Problem
from hanoi.lazy import on_first_use

with on_first_use():
    from hanoi.cli import assign, check, commands, export, report, run, window


UNUSABLE = 2
INTERRUPTED = 130


def _run(options: Namespace) -> int:
    if options.command in ("count", "moves", "show"):
        getattr(commands, options.command)(options)
        return 0
    if options.command == "window":
        # Starting up makes many objects and no garbage. The window turns this on again.
        gc.disable()
    modules = {"check": check, "run": run, "export": export, "assign": assign, "report": report, "window": window}
    status: int = modules[options.command].run(options)
    return status


def main(argv: list[str] | None = None) -> int:
    prepare_output()
    try:
        status = _run(parse(sys.argv[1:] if argv is None else argv))
        sys.stdout.flush()
        if sys.platform == "win32" and (sys.argv[1:2] == ["export"] or "--feedback" in sys.argv):
            # While Qt is taken down, a system thread may still post an event to a part that is gone, and crash.
            sys.stderr.flush()
            os._exit(status)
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
