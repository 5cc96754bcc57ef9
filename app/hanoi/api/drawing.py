"""A position as SVG for a notebook, where there may be no Qt. It has its own ground, so it suits a dark page too."""

from collections.abc import Sequence
from html import escape

from hanoi.core.puzzle.position import PEG_NAMES

_HUES = ("#fb7d6b", "#fbad53", "#f6dc58", "#76d695", "#58c4ea", "#93a4f8", "#c99af2", "#f593c4")
_DARK_TWIN, _INK, _GROUND, _PEG, _BASE = "#1565b0", "#1a2230", "#f6f5f0", "#8a8576", "#5a574d"
_COLUMN, _NARROWEST, _MARGIN, _THICKEST, _TALLEST, _LEGIBLE = 170, 36, 16, 24, 320, 13


def _box(middle: float, top: float, width: float, height: float, fill: str, edge: str = "none") -> str:
    place = f'x="{middle - width / 2:g}" y="{top:g}" width="{width:g}" height="{height:g}"'
    return f'<rect {place} rx="{min(width, height) / 2:g}" fill="{fill}" stroke="{edge}"/>'


def _words(middle: float, centre: float, size: float, text: str, fill: str) -> str:
    return f'<text x="{middle:g}" y="{centre + size * 0.35:g}" font-size="{size:g}" fill="{fill}">{escape(text)}</text>'


def svg(stacks: Sequence[Sequence[int | str]]) -> str:
    sizes = {disc: int(str(disc).rstrip("ab")) for stack in stacks for disc in stack}
    thickness = min(_THICKEST, _TALLEST / max(len(sizes), 1))
    floor, width = _MARGIN + _THICKEST + thickness * len(sizes), _COLUMN * len(stacks) + 2 * _MARGIN
    step = (_COLUMN - _MARGIN - _NARROWEST) / max(sizes.values(), default=1)
    shapes = [_box(width / 2, floor, width - 2 * _MARGIN, 8, _BASE)]
    for peg, stack in enumerate(stacks):
        middle = _MARGIN + _COLUMN * (peg + 0.5)
        shapes += [
            _box(middle, _MARGIN, 8, floor - _MARGIN + 4, _PEG),
            _words(middle, floor + 26, 20, PEG_NAMES[peg], _INK),
        ]
        for level, disc in enumerate(stack, 1):
            top, is_dark, is_legible = floor - level * thickness, str(disc).endswith("b"), thickness >= _LEGIBLE
            fill = _DARK_TWIN if is_dark else _HUES[(sizes[disc] - 1) % len(_HUES)]
            shapes.append(
                _box(middle, top, _NARROWEST + step * sizes[disc], thickness, fill, _BASE if is_legible else "none")
            )
            if is_legible:
                shapes.append(
                    _words(middle, top + thickness / 2, thickness * 0.7, str(disc), _GROUND if is_dark else _INK)
                )
    said = "; ".join(f"{PEG_NAMES[peg]}: {', '.join(map(str, stack)) or 'empty'}" for peg, stack in enumerate(stacks))
    height = floor + 48
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height:g}" viewBox="0 0 {width} {height:g}" '
        f'role="img" font-family="sans-serif" font-weight="bold" text-anchor="middle"><title>{escape(said)}</title>'
        f'<rect width="100%" height="100%" rx="12" fill="{_GROUND}"/>{"".join(shapes)}</svg>'
    )
