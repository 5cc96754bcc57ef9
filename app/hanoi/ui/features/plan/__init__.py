"""A tower that is moved in three steps. Its screen covers any page that sets a plan."""

from hanoi.core.teach.page_kinds import PLAN
from hanoi.lazy import on_first_use
from hanoi.ui.frame.screen import Feature, Screen, Session

with on_first_use():
    from hanoi.ui.features.plan import screen


class PlanFeature(Feature):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._is_left = False
        """Whether the teacher has gone back to their own screen on this page."""
        session.classroom.pages.turned.connect(self._come_back)

    def covers(self, below: Screen) -> object:
        if below.classroom is None:
            return None
        pages = below.classroom.pages
        if below.classroom is self.session.classroom:
            self._is_left = (self._is_left and not self.session.look.presenting) or pages.is_being_edited
            if self._is_left:
                return None
        return pages.page and pages.page.kind is PLAN and (pages.index, pages.page)

    def cover(self, below: Screen) -> Screen:
        made = screen.PlanScreen(self.session, below)
        made.finished.connect(self._leave)
        return made

    def _leave(self) -> None:
        self._is_left = True
        self.changed.emit()

    def _come_back(self) -> None:
        self._is_left = False
