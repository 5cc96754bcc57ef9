"""Words for the moments of a trace."""

from hanoi.core.phrase import excerpt
from hanoi.core.trace.passing import passed
from hanoi.core.trace.trace import Frame, Moment, MomentKind, Node, Trace
from hanoi.text.captions import Caption, Line
from hanoi.text.language import say, tr
from hanoi.text.tone import Tone


def stride_names() -> dict[str, str]:
    return {"line": tr("line"), "move": tr("move"), "block": tr("block")}


def short(value: str, longest: int = 12) -> str:
    return value if len(value) <= longest else f"{value[: longest - 2]}…{value[-1]}"


def signature(node: Node) -> str:
    return f"{node.name}({', '.join(short(value) for _, value in node.arguments)})"


def frame_words(frame: Frame) -> str:
    return f"{frame.node.name}: " + ", ".join(f"{name}={value}" for name, value in frame.values)


def frame_states(moment: Moment, frame: Frame) -> list[str]:
    """What it is doing, in ever shorter wordings."""
    line = tr("line {line}", line=frame.line), str(frame.line)
    if frame is not moment.frames[-1]:
        return [tr("waits at line {line}", line=frame.line), *line]
    if moment.kind is MomentKind.RETURN:
        return [tr("returns"), line[1]]
    return [tr("called"), line[1]] if moment.kind is MomentKind.CALL else [tr("at line {line}", line=frame.line), *line]


def caption(trace: Trace, moment: Moment) -> Caption | None:
    """None for a move or the end, which the board's usual caption tells."""
    frames, note = moment.frames, ""
    if moment.kind is MomentKind.CALL:
        headline = tr("Call {call}", call=signature(frames[-1].node))
        changes = [f"{name} ← {given}" for name, given in passed(trace, moment).items() if given != name]
        note = excerpt(",  ".join(changes), 56)
    elif moment.kind is MomentKind.RETURN and frames:
        headline = tr("{call} returns", call=signature(frames[-1].node))
        if moment.result:
            note = tr("It gives back {value}", value=short(moment.result, 32))
        elif frames[1:]:
            note = tr("{call} waits for it at line {line}", call=signature(frames[-2].node), line=frames[-2].line)
    elif moment.kind is MomentKind.LINE and 0 < moment.line <= len(trace.source):
        code = excerpt(trace.source[moment.line - 1].strip().strip("{:;} "), 40)
        headline = tr("Next, line {line}: {code}", line=moment.line, code=code)
        if moment.remark:
            note = say(moment.remark)
        elif frames and moment.number and trace.moment(moment.number - 1).kind is MomentKind.RETURN:
            note = tr("Back in {call}", call=signature(frames[-1].node))
    else:
        return None
    return Caption(Line(headline), Line(note, Tone.ADVICE))
