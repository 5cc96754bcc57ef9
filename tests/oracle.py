"""A slow, plain Tower of Hanoi that shares no code with the product. Positions are tuples of stacks, bottom first."""

from collections import deque
from functools import cache
from itertools import permutations

ARROWS = {"adjacent": {(0, 1), (1, 0), (1, 2), (2, 1)}, "cyclic": {(0, 1), (1, 2), (2, 0)}}


def size(rules, disc):
    return (disc + 1) // 2 if rules.startswith("doubled") else disc


def tower(rules, sizes, pegs, peg):
    discs = 2 * sizes if rules.startswith("doubled") else sizes
    return tuple(tuple(range(discs, 0, -1)) if index == peg else () for index in range(pegs))


def legal(rules, position, src, dst):
    if src == dst or not position[src] or (rules in ARROWS and (src, dst) not in ARROWS[rules]):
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


@cache
def predecessors(rules, discs, pegs):
    first = (tuple(range(discs, 0, -1)),) + ((),) * (pegs - 1)
    found, queue = {first: []}, deque([first])
    while queue:
        position = queue.popleft()
        for src, dst in options(rules, position):
            following = after(position, src, dst)
            if following not in found:
                found[following] = []
                queue.append(following)
            found[following].append(position)
    return found


@cache
def distances(rules, goal):
    """The fewest moves to the goal from every position."""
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
