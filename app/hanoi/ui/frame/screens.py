"""Which screen is shown: the first one, or one that was opened over it, or one that stands in for either."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QObject, Signal

from hanoi.ui.frame.screen import Feature, Screen, Then


class Screens(QObject):
    changed = Signal()

    def __init__(self, home: Screen, features: Sequence[Feature], parent: QObject) -> None:
        super().__init__(parent)
        self.home, self._features = home, features
        self.opened: Screen | None = None
        self._covers: dict[Feature, tuple[object, Screen]] = {}
        """From the lowest up, each with what its feature's `covers` gave."""
        home.turned.connect(self.update_cover)
        for feature in features:
            feature.opened.connect(self._open)
            feature.changed.connect(self.update_cover)
        self.update_cover()

    @property
    def shown(self) -> Screen:
        return next((screen for _, screen in reversed(self._covers.values())), self.opened or self.home)

    def update_cover(self) -> None:
        """Each feature in turn may cover the screen that is on top so far."""
        before, top = self.shown, self.opened or self.home
        for place, feature in enumerate(self._features):
            wanted = feature.covers(top) or None
            if wanted != (self._covers[feature][0] if feature in self._covers else None):
                self._uncover(place)
                if wanted:
                    self._covers[feature] = wanted, self._own(feature.cover(top))
            top = self._covers[feature][1] if feature in self._covers else top
        if self.shown is not before:
            self.changed.emit()

    def _own(self, screen: Screen) -> Screen:
        screen.setParent(self)
        return screen

    def _uncover(self, lowest: int = 0) -> None:
        for feature in reversed(self._features[lowest:]):
            if cover := self._covers.pop(feature, None):
                cover[1].close()
                cover[1].deleteLater()

    def _open(self, make: Callable[[], Screen]) -> None:
        self._when_safe(lambda: self._replace_opened(make))

    def _leave(self) -> None:
        self._when_safe(self._replace_opened)

    def _when_safe(self, then: Then) -> None:
        if self.opened and not self.opened.keep():
            self.opened.ask_about_work(then)
        else:
            then()

    def _replace_opened(self, make: Callable[[], Screen] | None = None) -> None:
        self._uncover()
        self.home.settle()
        if self.opened:
            self.opened.close()
            self.opened.deleteLater()
        self.opened = self._own(make()) if make else None
        if self.opened:
            self.opened.finished.connect(self._leave)
            self.opened.turned.connect(self.update_cover)
        self.update_cover()
        self.changed.emit()

    def close_all(self, try_again: Then) -> bool:
        """Returns False, and asks the user, if some work would be lost."""

        def leave_and_try_again() -> None:
            self._replace_opened()
            try_again()

        for _, cover in self._covers.values():
            cover.keep()
        if self.opened and not self.opened.keep():
            self.opened.ask_about_work(leave_and_try_again)
            return False
        if not self.home.keep():
            self.home.ask_about_work(try_again)
            return False
        for screen in filter(None, (self.opened, self.home)):
            screen.close()
        return True
