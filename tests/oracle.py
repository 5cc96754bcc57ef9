"""A slow, plain Tower of Hanoi that shares no code with the product. Positions are tuples of stacks, bottom first.

Rules are given by name, or as arrows such as "AB,BC".
"""

from collections import deque
from functools import cache
from itertools import permutations, product

NAMES = ("classic", "adjacent", "cyclic", "star", "doubled", "doubled-ordered", "two-colour")


def has_twins(rules):
    return rules in ("doubled", "doubled-ordered", "two-colour")


def size(rules, disc):
    return (disc + 1) // 2 if has_twins(rules) else disc


def tower(rules, sizes, pegs, peg):
    discs = 2 * sizes if has_twins(rules) else sizes
    return tuple(tuple(range(discs, 0, -1)) if index == peg else () for index in range(pegs))


def ends(rules, sizes, pegs, src, dst):
    """The start and the goal of the usual puzzle."""
    if rules != "two-colour":
        return tower(rules, sizes, pegs, src), tower(rules, sizes, pegs, dst)
    start, goal = [[] for _ in range(pegs)], [[] for _ in range(pegs)]
    for disc in range(2 * sizes, 0, -1):
        start[src if disc % 2 else dst].append(disc)
        goal[dst if disc % 2 else src].append(disc)
    return tuple(map(tuple, start)), tuple(map(tuple, goal))


def may_go(rules, pegs, src, dst):
    if rules == "adjacent":
        return abs(src - dst) == 1
    if rules == "cyclic":
        return dst == (src + 1) % pegs
    if rules == "star":
        return 1 in (src, dst)
    return rules in NAMES or "ABCDEF"[src] + "ABCDEF"[dst] in rules.split(",")


def legal(rules, position, src, dst):
    if src == dst or not position[src] or not may_go(rules, len(position), src, dst):
        return False
    return not position[dst] or size(rules, position[src][-1]) <= size(rules, position[dst][-1])


def after(position, src, dst):
    stacks = [list(stack) for stack in position]
    stacks[dst].append(stacks[src].pop())
    return tuple(tuple(stack) for stack in stacks)


def options(rules, position):
    return [(src, dst) for src, dst in permutations(range(len(position)), 2) if legal(rules, position, src, dst)]


def solves(rules, position, goal):
    if rules == "doubled":
        return [[size(rules, d) for d in s] for s in position] == [[size(rules, d) for d in s] for s in goal]
    return position == goal


def replay(rules, position, moves):
    """The position after (disc, src, dst) moves, each of which must be legal and name the top disc."""
    for disc, src, dst in moves:
        assert legal(rules, position, src, dst), (position, src, dst)
        assert position[src][-1] == disc
        position = after(position, src, dst)
    return position


def positions(rules, discs, pegs):
    """Every position, whether or not these rules can reach it."""
    found = [((),) * pegs]
    for disc in range(discs, 0, -1):
        placed = []
        for position, peg in product(found, range(pegs)):
            stack = position[peg]
            stacks = [(*stack, disc)]
            if stack and size(rules, stack[-1]) == size(rules, disc):
                stacks.append((*stack[:-1], disc, stack[-1]))
            placed += [(*position[:peg], each, *position[peg + 1 :]) for each in stacks]
        found = placed
    return found


@cache
def predecessors(rules, discs, pegs):
    found = {position: [] for position in positions(rules, discs, pegs)}
    for position in found:
        for src, dst in options(rules, position):
            found[after(position, src, dst)].append(position)
    return found


@cache
def distances(rules, goal):
    """The fewest moves to the goal from every position that can reach it."""
    before = predecessors(rules, sum(map(len, goal)), len(goal))
    distance = {position: 0 for position in before if solves(rules, position, goal)}
    queue = deque(distance)
    while queue:
        position = queue.popleft()
        for earlier in before[position]:
            if earlier not in distance:
                distance[earlier] = distance[position] + 1
                queue.append(earlier)
    return distance


def frame_stewart(most_pegs, most_discs):
    """Counts by the defining recurrence, as table[pegs][discs]."""
    table = {3: [2**n - 1 for n in range(most_discs + 1)]}
    for pegs in range(4, most_pegs + 1):
        row = table[pegs] = [0, 1]
        for n in range(2, most_discs + 1):
            row.append(min(2 * row[k] + table[pegs - 1][n - k] for k in range(1, n)))
    return table


def classic_position(discs, step):
    """Three pegs, A to C, from the binary digits of the step."""
    stacks, src, via, dst = [[], [], []], 0, 1, 2
    for disc in range(discs, 0, -1):
        if step >> (disc - 1) & 1:
            stacks[dst].append(disc)
            src, via = via, src
        else:
            stacks[src].append(disc)
            via, dst = dst, via
    return tuple(map(tuple, stacks))
