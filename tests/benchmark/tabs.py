"""Playback at eight moves a second with each panel open: the work of each sixtieth of a second, drawing included."""

from frames import draw_pending
from measuring import milliseconds, window

from hanoi.core.teach.panels import PANELS

FRAMES = 180


def run():
    for discs in (10, 64):
        slowest = {}
        for panel in PANELS:
            with window(f"--discs {discs} --panel {panel} --step 500") as shown:
                clock = shown.classroom.board.clock
                clock._timer.blockSignals(True)
                clock.set_rung(5)
                clock.play()
                times = sorted(milliseconds(clock.advance, 1 / 60) + milliseconds(draw_pending) for _ in range(FRAMES))
                slowest[panel] = times[-2]
        print(
            f"  {discs} discs, 99th percentile in ms: " + ", ".join(f"{name} {ms:.1f}" for name, ms in slowest.items())
        )
