"""The register of side panels. The command line, lesson files, exports and the window all read it."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from hanoi.core.phrase import Phrase
from hanoi.core.teach.hiding import Secret, may_show

TABS = {
    "numbers": Phrase("Numbers"),
    "recursion": Phrase("Recursion"),
    "moves": Phrase("Moves"),
    "map": Phrase("Map"),
}
"""The titles of the tabs. Each tab opens with the panel of the same name."""
CODE_LANGUAGES = ("python", "c", "java", "pseudocode")
STRIDES = ("line", "move", "block")
"""How far one press of forward can go while a view of calls is open."""
ALL_LINES = 10**9
"""A count that stands for all the lines: it is more than ever run between two moves."""


class PanelEntry(NamedTuple):
    tab: str
    title: Phrase
    summary: Phrase
    width: int
    """Its width in a window of 1280×720."""
    wider: int = 0
    """Its width while its contents are crowded."""
    gives_away: tuple[Secret, ...] = ()
    """The secrets that it would show. It is covered while any of them is hidden."""
    board_look: Literal["plain", "calls", "triangle", "golden"] = "plain"
    """How the board looks beside it. With "calls" it marks the call in hand, and can step by lines and blocks."""
    offers_way_back: bool = False
    """Whether there is room above it for the button that returns to the standard solution."""
    beside_tasks: bool = False
    """Whether a student may have it in sight while doing a task."""
    shows_title: bool = True
    least_height: int = 200
    """The height below which it scrolls."""
    part_of: str = ""
    """The panel that stands for this one in the list of views, if it has no entry of its own."""

    def needs_reveal(self, hidden: Collection[str]) -> bool:
        return not all(may_show(secret, hidden, predicting=False) for secret in self.gives_away)


_MINIMUM = (Secret.MINIMUM,)
_WORKINGS = (Secret.MINIMUM, Secret.FORMULA)
_OTHERS = (Secret.OTHER_MINIMUMS,)
_NEXT = (Secret.NEXT_MOVE,)
_COUNTS = Phrase("A graph, a table and a calculator")

OVERVIEW = "numbers"
PANELS = {
    "numbers": PanelEntry(
        "numbers",
        Phrase("Overview"),
        Phrase("The formula and the fewest moves"),
        356,
        offers_way_back=True,
        shows_title=False,
    ),
    "results": PanelEntry(
        "numbers", Phrase("Class results"), Phrase("Our best counts and predictions"), 540, beside_tasks=True
    ),
    "formulas": PanelEntry(
        "numbers",
        Phrase("Try our formula"),
        Phrase("Its values beside our own"),
        540,
        least_height=330,
        beside_tasks=True,
    ),
    "recurrence": PanelEntry(
        "numbers", Phrase("The proof"), Phrase("Why no way is shorter"), 600, gives_away=_WORKINGS, least_height=340
    ),
    "tally": PanelEntry(
        "numbers",
        Phrase("Moves per disc"),
        Phrase("A tally, and the step in binary"),
        540,
        gives_away=_MINIMUM,
        least_height=300,
    ),
    "growth": PanelEntry("numbers", Phrase("Growth"), _COUNTS, 620, least_height=300, gives_away=_OTHERS),
    "table": PanelEntry("numbers", Phrase("Table"), _COUNTS, 660, gives_away=_OTHERS, part_of="growth"),
    "calculator": PanelEntry(
        "numbers", Phrase("Calculator"), _COUNTS, 540, least_height=280, gives_away=_OTHERS, part_of="growth"
    ),
    "legend": PanelEntry(
        "numbers",
        Phrase("The legend"),
        Phrase("64 golden discs, and the wheat"),
        600,
        gives_away=_WORKINGS,
        board_look="golden",
        least_height=440,
    ),
    "parking": PanelEntry(
        "numbers",
        Phrase("Parking discs"),
        Phrase("The best use of a fourth peg"),
        580,
        660,
        _OTHERS,
        offers_way_back=True,
        least_height=380,
    ),
    "arrows": PanelEntry(
        "numbers", Phrase("Your own rules"), Phrase("Allow or forbid each direction"), 500, least_height=370
    ),
    "recursion": PanelEntry(
        "recursion",
        Phrase("Code and calls"),
        Phrase("Line by line, with the frames"),
        600,
        666,
        _NEXT,
        "calls",
        least_height=300,
    ),
    "tree": PanelEntry(
        "recursion",
        Phrase("Call tree"),
        Phrase("Every call, growing as it runs"),
        666,
        least_height=300,
        gives_away=_NEXT,
        board_look="calls",
    ),
    "stack": PanelEntry(
        "recursion",
        Phrase("Task stack"),
        Phrase("The same work without recursion"),
        666,
        least_height=300,
        gives_away=_NEXT,
        board_look="calls",
    ),
    "alternating": PanelEntry(
        "recursion",
        Phrase("Alternating rule"),
        Phrase("Two rules that solve any tower"),
        420,
        500,
        board_look="triangle",
        least_height=280,
    ),
    "data": PanelEntry(
        "recursion", Phrase("As data"), Phrase("The position as a grid and as text"), 660, least_height=260
    ),
    "moves": PanelEntry(
        "moves", Phrase("Moves"), Phrase("The list, to tap and go there"), 356, offers_way_back=True, shows_title=False
    ),
    "map": PanelEntry("map", Phrase("Map"), Phrase("Every position on three pegs"), 620, shows_title=False),
}


def listed_views() -> list[str]:
    return [name for name, entry in PANELS.items() if not entry.part_of]


def parts_of_view(name: str) -> list[str]:
    """The panels that are one view with this one, and have a switch between them."""
    view = PANELS[name].part_of or name
    return [other for other, entry in PANELS.items() if view in (other, entry.part_of)]
