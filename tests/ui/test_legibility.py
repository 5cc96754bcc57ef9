import pytest

from legibility import faults

SCREENS = [
    ("--discs 5", ""),
    ("--discs 0", ""),
    ("--discs 12 --pegs 4 --step 40 --panel moves", ""),
    ("--discs 64 --step 2^63", "?"),
    ("--discs 64 --step 2^63 --panel moves", ""),
    ("--discs 1000 --step 2^999", ""),
    ("--discs 1000 --pegs 20 --step 3000", "A"),
    ("--discs 5 --rules cyclic", "A B B C"),
    ("--discs 1000 --rules cyclic", ""),
    ("--discs 5 --rules doubled-ordered", "A B"),
    ("--start 3/2,1/ --goal 2,1/3/", "B C"),
    ("--discs 3", "A B End"),
    ("--discs 3", "F1"),
    ("--discs 64", "Ctrl+G Return"),
]


@pytest.mark.parametrize("size", [(1024, 768), (1280, 720), (1920, 1080)], ids=str)
@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize(("options", "keys"), SCREENS)
def test_nothing_is_tiny_clipped_or_untranslated(start, options, keys, lang, size):
    app = start(f"{options} --lang {lang}", size)
    app.press(keys)
    assert app.window.size().toTuple() == size
    assert faults(app.dialog or app.window, lang == "zh") == []
