"""What a call's line passes for each parameter, read from the source."""

import re

from hanoi.core.trace.trace import Moment, Trace


def _arguments(text: str) -> list[str]:
    """Split a call's arguments, given the text after its bracket. There are none if it closes on another line."""
    arguments, depth, start = [], 0, 0
    for mark in re.finditer(r"""'[^']*'|"[^"]*"|[][(){},]""", text):
        depth += (mark[0] in "([{") - (mark[0] in ")]}")
        if depth < 0 or (mark[0] == "," and not depth):
            arguments.append(text[start : mark.start()].strip())
            start = mark.end()
        if depth < 0:
            return arguments
    return []


def passed(trace: Trace, moment: Moment) -> dict[str, str]:
    """The caller's expression for each parameter of the innermost frame, or nothing if its line is unclear."""
    if len(moment.frames) < 2 or not 0 < moment.frames[-2].line <= len(trace.source):
        return {}
    node = moment.frames[-1].node
    _, *calls = re.split(rf"\b{re.escape(node.name)}\s*\(", trace.source[moment.frames[-2].line - 1])
    if len(calls) != 1 or any(argument.startswith("*") for argument in _arguments(calls[0])):
        return {}
    names = [name for name, _ in node.arguments if name not in ("self", "cls")]
    found = {}
    for name, argument in zip(names, filter(None, _arguments(calls[0])), strict=False):
        keyword = re.fullmatch(r"(\w+)\s*=(?!=)\s*(.*)", argument)
        found[keyword[1] if keyword else name] = keyword[2] if keyword else argument
    return {name: found[name] for name in names if name in found}
