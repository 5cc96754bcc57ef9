"""All that the window knows of a screen, and of the feature that it belongs to."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QMimeData, QObject, Signal, SignalInstance
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QMenu, QWidget

from hanoi.core.phrase import Phrase
from hanoi.core.puzzle.position import PEG_NAMES
from hanoi.state.board.board import Board
from hanoi.state.classroom import Classroom
from hanoi.state.storage.document import Document
from hanoi.state.storage.preferences import Preferences
from hanoi.text.language import say, tr
from hanoi.ui.frame import keys
from hanoi.ui.frame.commands import Actions, Command, only
from hanoi.ui.frame.presenter import Presenter
from hanoi.ui.frame.received import Received
from hanoi.ui.widgets.fields import plain_label
from hanoi.ui.widgets.look import Look
from hanoi.ui.widgets.on_demand import OnDemand

Then = Callable[[], object]


class Session(NamedTuple):
    """What every screen of one window shares."""

    top: QWidget
    """The parent for dialogs, which must outlive a screen's widgets."""
    look: Look
    preferences: Preferences
    presenter: Presenter
    classroom: Classroom
    """The teacher's."""
    document: Document

    @property
    def is_still(self) -> bool:
        return self.preferences.is_on("reduced_motion")


class Screen(QObject):
    """It holds its state. Its widgets hold none, and are built again when the language or the theme changes.

    Only `build` has no default. Keys, the clicker, speech, sound, themes and a picture of it come from the frame.
    """

    changed = Signal()
    """A command may have become usable or ticked, or the warning may have changed."""
    turned = Signal()
    """It may show another page now."""
    finished = Signal()
    """It asks to be left."""

    boards: Sequence[Board] = ()
    """Those that make sounds. Keys and the clicker go to the first."""
    is_for_teachers = True
    """A student's screen saves no pictures, and its help leaves out the manual, which has answers in it."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session, self.look, self.top = session, session.look, session.top

    @property
    def classroom(self) -> Classroom | None:
        """The one whose page is in sight."""
        return None

    @property
    def goes_on_stage(self) -> bool:
        """Whether the stage stands in for it while the window fills the screen."""
        return self.classroom is self.session.classroom

    @property
    def warning(self) -> Phrase | None:
        return None

    @property
    def program_title(self) -> str:
        """What the workbench calls the code on its page, while that is in no file."""
        return tr("Your program")

    @property
    def has_notes(self) -> bool:
        """Whether presenting it should leave the laptop's display free for the teacher's notes."""
        return False

    # What it shows

    def commands(self) -> list[Command]:
        """They take the place of the frame's commands of the same names."""
        return []

    def build(self, actions: Actions) -> QWidget:
        raise NotImplementedError

    def build_for_stage(self, actions: Actions) -> QWidget | None:
        """What goes under the page's words, if that is not the classroom's board and its view."""
        return None

    def notices(self, actions: Actions) -> list[QWidget]:
        """The strips that go under the top bar."""
        return [_Warning(self.look, lambda: self.warning, self.changed)]

    def menu(self, parent: QWidget, actions: Actions) -> QMenu:
        return actions.fill(QMenu(parent), "export - present blank language help")

    # Input

    def forward(self) -> None:
        for board in self.boards[:1]:
            board.step(1)

    def back(self) -> None:
        for board in self.boards[:1]:
            board.step(-1)

    def escape(self) -> bool:
        """Put back or close one thing. Returns whether there was one."""
        holding = [board for board in self.boards[:1] if board.hand.peg is not None]
        for board in holding:
            board.put()
        return bool(holding)

    def press(self, event: QKeyEvent) -> bool:
        """Act on a key that no control or shortcut wanted. Returns whether it meant anything."""
        peg = keys.peg_of(event)
        if peg is None or not self.boards:
            return False
        if peg < self.boards[0].model.puzzle.pegs:
            self.boards[0].touch(peg)
        else:
            self.boards[0].tell(Phrase("There is no peg {peg}", peg=PEG_NAMES[peg]))
        return True

    def can_receive(self, data: QMimeData) -> bool:
        return False

    def paste(self) -> bool:
        """Receive what is on the clipboard. Returns False if that is nothing that this screen takes."""
        data = QGuiApplication.clipboard().mimeData()
        if not (data and self.can_receive(data)):
            return False
        self.receive(Received.of(data))
        return True

    def receive(self, data: Received) -> None:
        """Take what was dropped on the window."""

    def settle(self) -> None:
        for board in self.boards:
            board.settle()

    def catch_up(self) -> None:
        """The window has come to the front, and another window may have changed the work meanwhile."""

    # Leaving

    def keep(self) -> bool:
        """Make the work safe. Returns whether it is."""
        return True

    def ask_about_work(self, then: Then) -> None:
        """`keep` has failed. Call `then` once the user has saved the work or given it up."""

    def close(self) -> None:
        """Stop whatever is still running."""


class PageCover(Screen):
    """It stands in for a screen whose open page needs more than that screen's board."""

    def __init__(self, session: Session, below: Screen) -> None:
        super().__init__(session)
        assert below.classroom
        below.settle()
        self.below, self.is_for_teachers = below, below.is_for_teachers
        self.is_teachers = below.classroom is session.classroom
        below.changed.connect(self.changed)

    @property
    def goes_on_stage(self) -> bool:
        return self.is_teachers

    @property
    def warning(self) -> Phrase | None:
        return self.below.warning

    @property
    def has_notes(self) -> bool:
        return self.goes_on_stage and self.below.has_notes

    def commands(self) -> list[Command]:
        return only(self.below.commands(), "save notes lessons closeLesson handIn allPages")


class Feature(QObject):
    """What a folder adds to the window. It lives as long as the window, so it can hold what outlasts its screen."""

    opened = Signal(object)
    """With a function that makes its screen. That is called once the screen before it has been left."""
    changed = Signal()
    """`covers` may give another answer now."""

    def __init__(self, session: Session) -> None:
        super().__init__(session.top)
        self.session = session

    def commands(self) -> list[Command]:
        """The ways into it from the first screen."""
        return []

    def notices(self, actions: Actions) -> list[QWidget]:
        """Its strips on the first screen."""
        return []

    def covers(self, below: Screen) -> object:
        """Whether its own screen should stand in for this one just now. Another true value asks for a new screen."""
        return False

    def cover(self, below: Screen) -> Screen:
        raise NotImplementedError


class _Warning(OnDemand):
    def __init__(self, look: Look, warning: Callable[[], Phrase | None], changed: SignalInstance) -> None:
        super().__init__(look, warning, lambda: self._label, changed)
        self._warning, self._label = warning, plain_label(role="error", name="warning", wraps=True)
        self._label.setMargin(look.px(8))

    def refresh(self) -> None:
        self._label.setText(say(self._warning() or ""))
        super().refresh()
