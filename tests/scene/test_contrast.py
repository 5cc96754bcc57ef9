"""Contrast ratios as WCAG defines them: 4.5 for text and 3 for graphics."""

from itertools import product

import pytest
from PySide6.QtGui import QColor

from hanoi.scene.theme import THEMES, disc_colours


def contrast(*colours):
    def luminance(colour):
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(colour).getRgbF()[:3]]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


@pytest.mark.parametrize("name", THEMES)
def test_text_and_graphics_stand_out(name):
    theme, for_text = THEMES[name], 7 if name == "contrast" else 4.5
    for ink, ground in product(("ink", "soft_ink", "faint_ink", "accent", "good", "bad"), ("ground", "card", "tint")):
        assert contrast(getattr(theme, ink), getattr(theme, ground)) >= for_text, (ink, ground)
    assert contrast(theme.on_accent, theme.accent) >= for_text
    for ink, ground in product(("muted", "peg", "base", "path"), ("ground", "card")):
        assert contrast(getattr(theme, ink), getattr(theme, ground)) >= 3, (ink, ground)


@pytest.mark.parametrize("sizes", [8, 20, 64])
def test_in_greyscale_a_disc_has_a_number_an_edge_and_a_twin_unlike_it(sizes):
    for size, dark, golden in product(range(1, sizes + 1), (False, True), (False, True)):
        disc = disc_colours(size, sizes, int(dark), golden)
        assert min(contrast(disc.ink, disc.face), contrast(disc.ink, disc.shine)) >= 4.5
        assert dark or contrast(disc.edge, disc.face) >= 3
        assert contrast(disc.face, disc_colours(size, sizes, int(not dark), golden).face) >= 3
        for theme in THEMES.values():
            assert max(contrast(disc.face, theme.ground), contrast(disc.edge, theme.ground)) >= 3
