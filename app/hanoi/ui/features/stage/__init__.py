"""The stage: while the window fills the screen, it stands in for the teacher's screen."""

from functools import cached_property

from hanoi.lazy import on_first_use
from hanoi.ui.frame.screen import Feature, Screen

with on_first_use():
    from hanoi.ui.features.stage import screen, stage


class StageFeature(Feature):
    @cached_property
    def state(self) -> "stage.Stage":
        return stage.Stage(self.session.classroom, self)

    def covers(self, below: Screen) -> bool:
        return self.session.look.presenting and below.goes_on_stage

    def cover(self, below: Screen) -> Screen:
        return screen.StageScreen(self.session, self.state, below)
