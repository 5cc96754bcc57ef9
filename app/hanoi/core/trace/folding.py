"""Lays the tree of calls out in a given room, folded around the running call.

Across, the unit is one move: the moves stand in a row, in order, and each call over the middle of its own.
"""

from bisect import bisect_right
from collections import deque
from typing import NamedTuple

from hanoi.core.trace.trace import Leaf, Moment, Node, Trace

NODE_WIDTH = 2.0
_DOT_WIDTH = 0.8
_MOST_PARTS = 16
_PARTS_AROUND = 3


class Spot(NamedTuple):
    part: Node | Leaf | None
    """The call or move that is drawn here, or None for parts that are left out."""
    x: float
    level: int
    parent: int | None
    """The index of its caller in the list of spots."""
    is_folded: bool = False
    is_dot: bool = False
    """Whether it is a call for no discs, which does nothing and is drawn as a dot."""


class TreeLayout(NamedTuple):
    spots: list[Spot]
    width: float
    levels: int
    """How many levels of calls there are, not counting dots."""
    above: int = 0
    """How many open calls are cut off at the top."""


class _Folder:
    def __init__(self, trace: Trace, moment: Moment) -> None:
        self._trace, self._index = trace, moment.number
        self._layouts: dict[object, TreeLayout] = {}
        self._known: dict[int, list[Node | Leaf | None]] = {}

    def parts(self, node: Node | None, most: int = _MOST_PARTS) -> list[Node | Leaf | None]:
        """The node's parts. Of more than `most`, only those around the moment are kept, with None for each gap."""
        key = node.first if node else -1
        if key not in self._known:
            parts = self._trace.parts(node)
            now = bisect_right(parts, self._index, key=lambda part: part.first) - 1
            first = max(0, min(now - _PARTS_AROUND // 2, len(parts) - _PARTS_AROUND)) if len(parts) > most else 0
            end = first + _PARTS_AROUND if len(parts) > most else len(parts)
            self._known[key] = [
                *([None] if first > 0 else []),
                *parts[first:end],
                *([None] if end < len(parts) else []),
            ]
        return self._known[key]

    def _is_dot(self, part: Node | Leaf | None) -> bool:
        return isinstance(part, Node) and part.tower is not None and not part.tower.discs and not self.parts(part)

    def _has_dots(self, part: Node | Leaf | None) -> bool:
        """Dots hang under the middle of their caller, so there is no room for them beside any other call."""
        calls = [each for each in self.parts(part) if isinstance(each, Node)] if isinstance(part, Node) else []
        return bool(calls) and all(map(self._is_dot, calls))

    def narrow(self, node: Node | None) -> None:
        self._known.pop(node.first if node else -1, None)
        self._layouts.clear()
        self.parts(node, _PARTS_AROUND)

    def lay_out(self, top: Node | None, opened: set[int]) -> TreeLayout:
        if (key := (top and top.first, frozenset(opened))) not in self._layouts:
            self._layouts[key] = self._lay_out(top, opened)
        return self._layouts[key]

    def _lay_out(self, top: Node | None, opened: set[int]) -> TreeLayout:
        spots: list[Spot] = []
        free: dict[int, float] = {}

        def place(part: Node | Leaf | None, level: int, parent: int | None, left: float) -> float:
            """Place a part and all that is open under it, and return the x at which the next part may begin."""
            if not isinstance(part, Node):
                spots.append(Spot(part, left + 0.5, level, parent))
                return left + 1
            inner, own = self.parts(part), len(spots)
            if parent is not None and self._has_dots(spots[parent].part) and self._is_dot(part):
                spots.append(Spot(part, left, level, parent, is_dot=True))
                return left
            spots.append(Spot(part, 0, level, parent))
            is_folded = bool(inner) and part.first not in opened
            left = right = max(left, free.get(level, 0) + (NODE_WIDTH - 1) / 2)
            has_dots = not is_folded and self._has_dots(part)
            if has_dots:
                left = right = max(left, free.get(level + 1, 0) + _DOT_WIDTH - 0.5)
            for each in () if is_folded else inner:
                right = place(each, level + 1, own, right)
            right = max(right, left + 1)
            x = (left + right) / 2
            spots[own], free[level] = Spot(part, x, level, parent, is_folded), x + NODE_WIDTH / 2
            if has_dots:
                free[level + 1] = max(free.get(level + 1, 0), x + _DOT_WIDTH)
                dots = [at for at in range(own, len(spots)) if spots[at].is_dot and spots[at].parent == own]
                pitch = min(_DOT_WIDTH, (NODE_WIDTH - _DOT_WIDTH / 2) / len(dots))
                for order, at in enumerate(dots):
                    spots[at] = spots[at]._replace(x=x + (order - (len(dots) - 1) / 2) * pitch)
            return right

        right = 0.0
        for part in [top] if top else self.parts(None):
            right = place(part, 0, None, right)
        levels = max((spot.level + 1 for spot in spots if isinstance(spot.part, Node) and not spot.is_dot), default=0)
        return TreeLayout(spots, max([right, *free.values()]), levels)

    def unfold(self, top: Node | None, opened: set[int], start: Node | None, room: tuple[float, int]) -> bool:
        """Open the calls under `start`, a level at a time, while they fit. Returns whether they all did."""
        waiting = deque([[start] if start else self.parts(None)])
        while level := [part for part in waiting.popleft() if isinstance(part, Node)]:
            more = opened | {node.first for node in level if self.parts(node)}
            if not _fits(self.lay_out(top, more), room):
                return False
            opened |= more
            waiting.append([part for node in level for part in self.parts(node)])
        return True


def _fits(layout: TreeLayout, room: tuple[float, int]) -> bool:
    return layout.width <= room[0] and layout.levels <= room[1]


def fold(trace: Trace, moment: Moment, width: float, levels: int) -> TreeLayout:
    folder, room, whole = _Folder(trace, moment), (width, levels), set[int]()
    path = [frame.node for frame in moment.frames]
    if folder.unfold(None, whole, None, room) or not path:
        if not _fits(folder.lay_out(None, whole), room):
            folder.narrow(None)
        return folder.lay_out(None, whole)
    # Keep a small subtree whole, so that the picture holds still while play stays inside it.
    depth, small = len(path) - 1, (width / 2, max(levels - 2, 1))
    while depth and folder.unfold(path[depth - 1], set(), path[depth - 1], small):
        depth -= 1
    depth -= depth > 0 and not folder.parts(path[depth])
    opened = {node.first for node in path[depth:]}
    if not _fits(folder.lay_out(path[depth], opened), room):
        folder.narrow(path[depth])
    folder.unfold(path[depth], opened, path[depth], small)
    while depth and _fits(folder.lay_out(path[depth - 1], opened | {path[depth - 1].first}), room):
        depth -= 1
        opened.add(path[depth].first)
    top = path[depth] if depth or not _fits(folder.lay_out(None, opened), room) else None
    folder.unfold(top, opened, top, room)
    return folder.lay_out(top, opened)._replace(above=depth)
