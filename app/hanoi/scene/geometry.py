"""Where everything on the board goes. Pure arithmetic."""

from __future__ import annotations

from itertools import pairwise
from math import ceil, cos, dist, pi, sin
from typing import NamedTuple

Point = tuple[float, float]
Box = tuple[float, float, float, float]
"""Left, top, width, height."""

_MOST_ROWS = 4


class Geometry(NamedTuple):
    feet: tuple[Point, ...]
    """Where each peg meets its base."""
    column: float
    row_height: float
    peg_height: float
    thickness: float
    air_thickness: float
    """The thickness of a disc in the air, which stays thick enough to read."""
    letter: float
    sizes: int

    @property
    def peg_width(self) -> float:
        return max(3.0, min(self.column * 0.055, self.disc_width(1) * 0.5))

    @property
    def base_height(self) -> float:
        return self.letter * 0.42

    def disc_width(self, size: int) -> float:
        narrowest = min(self.column * 0.34, max(self.thickness * 1.5, self.column * 0.08))
        widest = min(self.column * 0.93, narrowest + self.column * 0.2 * max(self.sizes - 1, 1))
        return narrowest + (widest - narrowest) * ((size - 1) / (self.sizes - 1) if self.sizes > 1 else 1)

    def rest(self, peg: int, height: int) -> Point:
        """The middle of the underside of a disc that lies on `height` others."""
        x, y = self.feet[peg]
        return x, y - height * self.thickness

    def hover(self, peg: int) -> Point:
        x, y = self.feet[peg]
        return x, y - self.peg_height - self.air_thickness * 0.12

    def column_box(self, peg: int) -> Box:
        x, y = self.feet[peg]
        top = self.hover(peg)[1] - self.air_thickness * 1.1
        return x - self.column / 2, top, self.column, y + self.base_height + self.letter * 2.1 - top

    def peg_at(self, point: Point) -> int:
        """The peg whose column is nearest, so that no tap on the board misses."""

        def gap(peg: int) -> float:
            left, top, width, height = self.column_box(peg)
            return dist(point, (min(max(point[0], left), left + width), min(max(point[1], top), top + height)))

        return min(range(len(self.feet)), key=gap)

    def arc(self, start: Point, end: Point) -> list[Point]:
        rise = min(abs(end[0] - start[0]) * 0.3, self.air_thickness * 1.1)
        # The arc must not rise off the top of the board.
        rise = max(0.0, min(rise, min(start[1], end[1]) - self.air_thickness - 2))
        (x, y), across, down = start, end[0] - start[0], end[1] - start[1]
        return [(x + across * share, y + down * share - rise * height) for share, height in _ARC]


_ARC = [((1 - cos(pi * index / 32)) / 2, sin(pi * index / 32)) for index in range(33)]


def along(path: list[Point], phase: float) -> Point:
    """The point that far along the path, starting and stopping gently."""
    lengths = [dist(a, b) for a, b in pairwise(path)]
    left = sum(lengths) * (1 - cos(pi * phase)) / 2
    for (a, b), length in zip(pairwise(path), lengths, strict=True):
        if left < length:
            return a[0] + (b[0] - a[0]) * left / length, a[1] + (b[1] - a[1]) * left / length
        left -= length
    return path[-1]


def _fitted(
    feet: list[Point], column: float, row_height: float, discs: int, sizes: int, least_letter: float
) -> Geometry:
    """Size everything for cells of this width and height, given the middle of each cell's lower edge."""
    lettered = least_letter > 0
    letter = (
        max(least_letter, min(column * 0.3, row_height * 0.075))
        if lettered
        else max(row_height * 0.09, min(14.0, row_height * 0.14))
    )
    below = letter * (2.6 if lettered else 1.8)
    room = max(row_height - below, 8.0)
    readable = min(letter * 0.95, room * 0.14) if lettered else 0.0
    sky = 1.9 if lettered else 0.1
    thickness = min(column * 0.25, room / (discs + 0.5 + sky), (room - readable * (sky + 0.3)) / (discs + 0.5))
    air = max(thickness, readable)
    peg_height = max(discs * thickness + air * 0.4, min(room - air * (sky + 0.3), column * 1.25))
    spare = max(0.0, room - peg_height - air * (sky + 0.3))
    feet = [(x, round(y - below - spare * 0.4)) for x, y in feet]
    return Geometry(tuple(feet), column, row_height, peg_height, thickness, air, letter, sizes)


def in_triangle(box: Box, clockwise: tuple[int, int, int], discs: int) -> Geometry:
    left, top, width, height = box
    row_height = height * 0.64
    corners = [
        (left + width / 2, top + row_height),
        (left + width * 0.82, top + height),
        (left + width * 0.18, top + height),
    ]
    feet = [corners[clockwise.index(peg)] for peg in range(3)]
    return _fitted(feet, width * 0.32, row_height, discs, discs, max(17.0, height * 0.06))


def in_rows(box: Box, pegs: int, discs: int, sizes: int, lettered: bool = True, one_row: bool = False) -> Geometry:
    """Lay the pegs out in as many rows as make the discs largest."""
    left, top, width, height = box

    def wrapped(rows: int) -> Geometry:
        across = ceil(pegs / rows)
        rows = ceil(pegs / across)
        column, row_height = width / across, height / rows
        feet = []
        for peg in range(pegs):
            row, place = divmod(peg, across)
            indent = (across - min(across, pegs - row * across)) / 2
            feet.append((left + (indent + place + 0.5) * column, top + (row + 1) * row_height))
        return _fitted(feet, column, row_height, discs, sizes, max(17.0, height * 0.042) if lettered else 0)

    options = [wrapped(rows) for rows in range(1, _MOST_ROWS + 1) if rows == 1 or (pegs > 2 * rows and not one_row)]
    # Width counts for more than thickness, since it tells two discs apart, but only until the tower looks squat.
    return max(options, key=lambda option: min(option.column, option.peg_height * 0.8) ** 1.45 * option.thickness)
