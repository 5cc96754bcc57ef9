"""The trace of the app's own listing as it plays a plan. Whole calls are passed over by their sizes, so any moment
costs only the depth of the recursion."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from hanoi.core.history.route import Call, Hop, Route
from hanoi.core.puzzle.position import PEG_NAMES, Move
from hanoi.core.recent import Recent
from hanoi.core.trace.script import Own, Script, ScriptCall, Size
from hanoi.core.trace.trace import Frame, Leaf, Moment, MomentKind, Node, Tower, Trace


class _Placed(NamedTuple):
    """An event or a call of the script, with the totals of what came before it in the whole trace."""

    entry: Own | ScriptCall
    size: Size
    first: int
    step: int
    calls: int
    deepest: int
    level: int
    largest: int
    """The largest disc that it moves."""


_Path = list[tuple[list[_Placed], int]]
_JOBS_KEPT, _PATHS_KEPT = 1280, 4
"""The caches are large enough for the deepest recursion, and for the moments on either side of a move."""


class Waiting(NamedTuple):
    """A task on the stack of the listing that uses a loop in place of recursion."""

    discs: int
    largest: int
    src: int
    dst: int
    is_new: bool = False
    """Whether it was pushed since the previous move."""


class DerivedTrace(Trace):
    def __init__(
        self,
        script: Script,
        plan: Route,
        zero: int,
        parked: int | None,
        shown: Sequence[tuple[str, int]],
        language: str,
    ) -> None:
        """The plan starts at step `zero`. `shown` is the listing in `language`, with each line's number in Python."""
        self.script, self.language, self._pegs = script, language, len(plan.start)
        self.source = tuple(text for text, _ in shown)
        self._lines = {origin: number for number, (_, origin) in enumerate(shown, 1)} | {0: 0}
        self._discs_per_n = 1 if script.is_loop else script.discs_per_size
        # A call is cached under the number of its first moment.
        self._bodies, self._nodes = Recent[int, list[_Placed]](_JOBS_KEPT), Recent[int, Node](_JOBS_KEPT)
        self._paths, self._moments = Recent[int, _Path](_PATHS_KEPT), Recent[int, Moment](_PATHS_KEPT)
        self._moves = Recent[int, list[_Placed]](_PATHS_KEPT)
        entries, stacks = list[tuple[Own | ScriptCall, int]](), plan.stacks()
        for part in plan.parts:
            largest = max(stacks[part.src][-part.discs :][:2])
            if isinstance(part, Call):
                entries.append((script.job(part, parked), largest))
                entries += [(script.last_test(), 0)] if script.is_loop else []
            else:
                entries.append((Own(MomentKind.MOVE, 0, (), part), largest))
            part.carry(stacks)
        if plan.parts and isinstance(plan.parts[0], Hop):
            # The first moment is before any move.
            entries.insert(0, (Own(MomentKind.LINE, 0, ()), 0))
        entries.append((Own(MomentKind.END, 0, ()), 0))
        self._top = self._place(entries, _Placed(entries[0][0], Size(), 0, zero, 0, 0, -1, 0))
        self.length, self.steps = self._top[-1].first + 1, range(zero, zero + plan.length + 1)

    def _place(self, entries: Sequence[tuple[Own | ScriptCall, int]], around: _Placed) -> list[_Placed]:
        first, step, level = around.first, around.step, around.level + 1
        placed, calls, deepest = [], around.calls + (level > 0), max(around.deepest, level)
        for entry, largest in entries:
            size = self.script.size(entry)
            placed.append(_Placed(entry, size, first, step, calls, deepest, level, largest))
            first, step, calls = first + size.moments, step + size.moves, calls + size.calls
            deepest = max(deepest, level + size.depth)
        return placed

    def _largest(self, entry: Own | ScriptCall, around: _Placed) -> int:
        if isinstance(entry, Own) or entry.is_bottom or isinstance(around.entry, Own):
            return around.largest
        return around.largest - (around.entry.n - entry.n) * self._discs_per_n

    def _inside(self, job: _Placed) -> list[_Placed]:
        return self._bodies.get(job.first, lambda: self._place_body(job))

    def _place_body(self, job: _Placed) -> list[_Placed]:
        assert isinstance(job.entry, ScriptCall)
        return self._place([(entry, self._largest(entry, job)) for entry in self.script.body(job.entry)], job)

    def _path(self, is_within: Callable[[_Placed], bool]) -> Iterator[tuple[list[_Placed], int]]:
        """Walk from the outermost call down to an event, yielding each depth's entries and the index taken."""
        entries = self._top
        while True:
            place = bisect_left(entries, True, key=is_within)
            yield entries, place
            if isinstance(entries[place].entry, Own):
                return
            entries = self._inside(entries[place])

    def _path_to(self, index: int) -> _Path:
        path = self._path(lambda placed: index < placed.first + placed.size.moments)
        return self._paths.get(index, lambda: list(path))

    def _around_move(self, step: int) -> list[_Placed]:
        path = self._path(lambda placed: step <= placed.step + placed.size.moves)
        return self._moves.get(step, lambda: [entries[place] for entries, place in path])

    def _node(self, job: _Placed) -> Node:
        return self._nodes.get(job.first, lambda: self._make_node(job))

    def _make_node(self, job: _Placed) -> Node:
        assert isinstance(job.entry, ScriptCall)
        variables, per_size = dict(job.entry.variables), self.script.discs_per_size
        named = {variables["src"]: "src", variables["dst"]: "dst"}
        named[min(set(variables.get("pegs", "ABC")) - set(named), default="")] = "via"
        sizes = -(-job.entry.n * self._discs_per_n // per_size)
        tower = Tower(
            sizes,
            PEG_NAMES.index(variables["src"]),
            PEG_NAMES.index(variables["dst"]),
            tuple(named.get(peg, "") for peg in PEG_NAMES[: self._pegs]),
            -(-job.largest // per_size) - sizes,
        )
        arguments = tuple((name, str(value)) for name, value in variables.items())
        return Node(job.entry.function, arguments, job.first, job.first + job.size.moments - 1, tower)

    def moment(self, index: int) -> Moment:
        return self._moments.get(index, lambda: self._make_moment(index))

    def _make_moment(self, index: int) -> Moment:
        path = self._path_to(index)
        frames, (entries, place) = [], path[-1]
        depths = range(len(path) - 1)
        # The loop has one frame, however many tasks led to the one in hand.
        for depth in depths[-1:] if self.script.is_loop else depths:
            (outer, job), (inner, part) = path[depth : depth + 2]
            own = next(placed.entry for placed in inner[part::-1] if isinstance(placed.entry, Own))
            frames.append(Frame(self._node(outer[job]), self._lines[own.line], own.values))
        at = entries[place]
        assert isinstance(at.entry, Own)
        kind, line, step = at.entry.kind, self._lines[at.entry.line], at.step + at.size.moves
        return Moment(index, step, kind, line, tuple(frames), at.calls, at.deepest, remark=at.entry.remark)

    def index_of(self, step: int) -> int:
        return self._around_move(step)[-1].first if step > self.steps.start else 0

    def index_before(self, step: int, moves: int) -> int:
        """The moment of the line that starts this many moves from this step: one move, or a whole call."""
        around = self._around_move(step + 1)
        if self.script.is_loop:
            tasks = [job for job in around[:-1] if (job.step, job.size.moves) == (step, moves)]
            return tasks[0].first + 1 if tasks else max(around[-1].first - 1, 0)
        found = around[-1] if moves == 1 else next(job for job in around if job.size.moves == moves)
        return max(found.first - (found.level > 0 or moves == 1), 0)

    def parts(self, node: Node | None) -> Sequence[Node | Leaf]:
        entries = self._bodies.get(node.first, lambda: self._path_to(node.first)[-1][0]) if node else self._top
        parts: list[Node | Leaf] = []
        for placed in entries:
            if isinstance(placed.entry, ScriptCall):
                if node:
                    # Its parts are likely to be asked for next, and finding it again would cost the whole depth.
                    self._inside(placed)
                parts.append(self._node(placed))
            elif hop := placed.entry.hop:
                parts.append(Leaf(Move(placed.largest, hop.src, hop.dst), placed.first))
        return parts

    def tasks(self, index: int) -> tuple[Waiting | None, list[Waiting]]:
        """The task that the loop listing has popped and has in hand, if any, and its stack, top first."""
        *path, (entries, place) = self._path_to(index)
        at = entries[place]
        if not path or not isinstance(at.entry, Own):
            return None, []

        def waiting(job: Own | ScriptCall, largest: int, pusher: _Placed | None) -> Waiting:
            assert isinstance(job, ScriptCall)
            variables = dict(job.variables)
            src, dst = PEG_NAMES.index(variables["src"]), PEG_NAMES.index(variables["dst"])
            return Waiting(job.n, largest, src, dst, pusher is not None and pusher.step == at.step)

        jobs = [inside[place] for inside, place in path]
        own = waiting(jobs[-1].entry, jobs[-1].largest, jobs[-2] if jobs[1:] else None)
        stack = [waiting(job, self._largest(job, jobs[-1]), jobs[-1]) for job in reversed(at.entry.pushed or ())]
        for pusher, (inside, place) in reversed(list(zip(jobs, path[1:], strict=False))):
            stack += [waiting(job.entry, job.largest, pusher) for job in inside[place + 1 :]]
        return (None, [own, *stack]) if at.entry.pushed is None else (own, stack)
