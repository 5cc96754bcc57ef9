"""Makes a registered panel, loading its module only then: PySide is slow to set up each new Qt class."""

from hanoi.state.classroom import Classroom
from hanoi.state.storage.preferences import Preferences
from hanoi.ui.panels.base.panel import Panel
from hanoi.ui.widgets.look import Look


def load_panel(name: str, classroom: Classroom, preferences: Preferences, look: Look) -> Panel:
    board = classroom.board
    match name:
        case "numbers":
            from hanoi.ui.panels.cards import Cards

            return Cards(board, look)
        case "recurrence":
            from hanoi.ui.panels.recurrence import RecurrencePanel

            return RecurrencePanel(board, look)
        case "tally":
            from hanoi.ui.panels.tally import TallyPanel

            return TallyPanel(board, look)
        case "growth":
            from hanoi.ui.panels.growth import GrowthPanel

            return GrowthPanel(board, look)
        case "table":
            from hanoi.ui.panels.minimums import TablePanel

            return TablePanel(board, look)
        case "calculator":
            from hanoi.ui.panels.calculator import CalculatorPanel

            return CalculatorPanel(board, look)
        case "parking":
            from hanoi.ui.panels.parking.panel import ParkingPanel

            return ParkingPanel(board, look)
        case "arrows":
            from hanoi.ui.panels.arrows import ArrowsPanel

            return ArrowsPanel(board, look)
        case "legend":
            from hanoi.ui.panels.legend import LegendPanel

            return LegendPanel(board, look)
        case "results":
            from hanoi.ui.panels.results import ResultsPanel

            return ResultsPanel(board, look, classroom.results, classroom.player)
        case "recursion":
            from hanoi.ui.panels.calls import CodePanel

            return CodePanel(board, look, preferences)
        case "tree":
            from hanoi.ui.panels.tree import TreePanel

            return TreePanel(board, look, preferences)
        case "stack":
            from hanoi.ui.panels.stack import StackPanel

            return StackPanel(board, look, preferences)
        case "alternating":
            from hanoi.ui.panels.alternating import AlternatingPanel

            return AlternatingPanel(board, look)
        case "data":
            from hanoi.ui.panels.data import DataPanel

            return DataPanel(board, look)
        case "moves":
            from hanoi.ui.panels.moves import MovesPanel

            return MovesPanel(board, look)
        case "check":
            from hanoi.ui.panels.check.panel import CheckPanel

            return CheckPanel(board, look, classroom.checker)
        case "map":
            from hanoi.ui.panels.map import MapPanel

            return MapPanel(board, look)
    raise KeyError(name)
