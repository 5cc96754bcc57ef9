"""Every colour, named by its role."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtGui import QColor

from hanoi.scene import THEME_NAMES

_DISC_HUES = ("#fb7d6b", "#fbad53", "#f6dc58", "#76d695", "#58c4ea", "#93a4f8", "#c99af2", "#f593c4")
_LIGHT_TWIN, _DARK_TWIN = "#ffd978", "#145fa8"
_GOLD = ("#ffe488", "#e9ac22")
_DARK_INK, _LIGHT_INK = "#1a2230", "#ffffff"


class Theme(NamedTuple):
    ground: str
    card: str
    rim: str
    ink: str
    soft_ink: str
    faint_ink: str
    """The colour of an example in an empty field, which must not pass for a value."""
    accent: str
    on_accent: str
    tint: str
    muted: str
    track: str
    good: str
    bad: str
    path: str
    peg: str
    base: str


LIGHT = Theme(
    ground="#f6f5f0",
    card="#ffffff",
    rim="#dcd9cd",
    ink=_DARK_INK,
    soft_ink="#4d586c",
    faint_ink="#5e6a81",
    accent="#1d5dbf",
    on_accent="#ffffff",
    tint="#e1eafb",
    muted="#7f8ca3",
    track="#d9d6ca",
    good="#17703c",
    bad="#b3261e",
    path="#cc7a00",
    peg="#8a8478",
    base="#5c574d",
)
DARK = Theme(
    ground="#161b24",
    card="#212836",
    rim="#3c4659",
    ink="#f1f3f7",
    soft_ink="#b9c2d3",
    faint_ink="#9ca8bd",
    accent="#8ab9ff",
    on_accent="#10151d",
    tint="#2a3a57",
    muted="#8592a9",
    track="#3c4659",
    good="#7bd99c",
    bad="#ff9d94",
    path="#e8a33a",
    peg="#8f8a7e",
    base="#b3ada0",
)
HIGH_CONTRAST = Theme(
    ground="#000000",
    card="#000000",
    rim="#ffffff",
    ink="#ffffff",
    soft_ink="#ffffff",
    faint_ink="#bebebe",
    accent="#ffe600",
    on_accent="#000000",
    tint="#303030",
    muted="#a8a8a8",
    track="#707070",
    good="#66ff99",
    bad="#ffb0a8",
    path="#00b7ff",
    peg="#d0d0d0",
    base="#ffffff",
)
THEMES = dict(zip(THEME_NAMES, (LIGHT, DARK, HIGH_CONTRAST), strict=True))


def blend(one: str | QColor, other: str | QColor, share: float) -> QColor:
    a, b = QColor(one), QColor(other)
    return QColor(
        round(a.red() + (b.red() - a.red()) * share),
        round(a.green() + (b.green() - a.green()) * share),
        round(a.blue() + (b.blue() - a.blue()) * share),
    )


class DiscColours(NamedTuple):
    face: QColor
    shine: QColor
    edge: QColor
    ink: str


def _along(hues: tuple[str, ...], size: int, sizes: int) -> QColor:
    """The hue of a disc size. A few discs keep their hues as the tower grows; many share them in finer steps."""
    last = len(hues) - 1
    along = (size - 1) * last / max(sizes - 1, last)
    return blend(hues[int(along)], hues[min(int(along) + 1, last)], along % 1)


@lru_cache(maxsize=4096)
def disc_colours(size: int, sizes: int, twin: int | None = None, golden: bool = False) -> DiscColours:
    """Where there are two discs of each size, twin 0 is light and warm, and twin 1 deep and cool."""
    if twin:
        face = QColor(_DARK_TWIN)
        return DiscColours(face, blend(face, "#ffffff", 0.06), blend(face, "#ffffff", 0.34), _LIGHT_INK)
    face = _along(_DISC_HUES, size, sizes) if twin is None else QColor(_LIGHT_TWIN)
    face = blend(*_GOLD, size / sizes) if golden else face
    return DiscColours(face, blend(face, "#ffffff", 0.2), blend(face, "#000000", 0.52), _DARK_INK)
