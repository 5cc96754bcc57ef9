"""Time: playback and the disc in flight. A flight only shows a move; landing moves the model's cursor."""

from bisect import bisect_right
from collections.abc import Callable
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QElapsedTimer, QObject, Qt, QTimer, Signal

from hanoi.core.history.calls import Task
from hanoi.core.teach.panels import ALL_LINES
from hanoi.scene.pace import FASTEST_FLIGHT, JUMP_SECONDS, REST_SHARE
from hanoi.scene.picture import Airborne
from hanoi.state.board import speeds
from hanoi.state.board.model import HanoiModel

_FRAME_MS = 16
_LONGEST_RUN_SECONDS = 16
QUICK_SECONDS = 0.28


class Flight(NamedTuple):
    airborne: Airborne
    lands_on: int | None
    """The step reached on landing; None for a disc that is only going back."""
    seconds: float
    block: Task | None = None
    lines: int = 0
    """How many moments of the trace pass with the landing."""


class Clock(QObject):
    changed = Signal()
    """Emitted when playback starts or stops, the speed changes, or a flight begins or ends."""
    ticked = Signal()

    def __init__(self, model: HanoiModel, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._model = model
        self.playing = False
        self.hides_length = False
        """Whether to leave out the speeds that depend on the solution's length, which would give it away."""
        self._stop_at: tuple[int, Fraction] | None = None
        """The step at which to stop by itself, and the speed to get there."""
        self.flight: Flight | None = None
        self._wanted_speed = Fraction(1)
        self._waited = 0.0
        self._owed: list[Callable[[], None]] = []
        """What was asked for during a search, to be done when it ends."""
        self._stopwatch = QElapsedTimer()
        self._timer = QTimer(self)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._on_timer)
        model.moved.connect(self._drop_flight)

    @property
    def ladder(self) -> list[Fraction]:
        return speeds.ANIMATED if self.hides_length else speeds.ladder(self._model.timeline.length)

    @property
    def rung(self) -> int:
        return bisect_right(self.ladder, self._wanted_speed) - 1

    @property
    def speed(self) -> Fraction:
        return self._stop_at[1] if self._stop_at and self.playing else self.ladder[self.rung]

    @property
    def named_move(self) -> int:
        """The number of the move that the caption names: the one in flight, or else the last."""
        following = self._model.number + 1
        return following if self.flight and self.flight.lands_on == following else following - 1

    def set_rung(self, rung: int) -> None:
        self._wanted_speed = self.ladder[max(0, min(rung, len(self.ladder) - 1))]
        self._stop_at = self._stop_at and (self._stop_at[0], self._wanted_speed)
        if self.flight and self.playing and not self.flight.block:
            self.flight = self.flight._replace(seconds=self._flight_seconds())
        self._refresh()

    def play_until(self, number: int) -> None:
        """Play up to a step at the chosen speed, or faster if that would keep a class waiting."""
        speed = self.ladder[self.rung]
        self.play()
        self._stop_at = number, max(speed, Fraction(number - self._model.number, _LONGEST_RUN_SECONDS))
        self._refresh()

    def play(self) -> None:
        self._stop_at = None
        if self._model.has_ended:
            self._model.seek(0)
        self.playing, self._waited = not self._model.has_ended, 0.0
        self._refresh()

    def pause(self) -> None:
        """Stop, hurrying a disc in flight to its peg."""
        self.playing, self._owed = False, []
        if self.flight:
            self.flight = self.flight._replace(seconds=min(self.flight.seconds, 2 * QUICK_SECONDS))
        self._refresh()

    def stop(self) -> None:
        """Stop with every disc on its peg."""
        self.playing, self._owed = False, []
        self._land()
        self._refresh()

    def step(self, direction: int) -> None:
        """Go one line, move or block. A flight under way lands first, so that quick presses all count."""
        model, owed = self._model, self._owed
        if self.playing and self.flight:
            if direction > 0:
                self.pause()
                return
            self.flight = None
        self.stop()
        if model.busy and model.step.move is None and (owed or direction > 0):
            self._owed = [*owed, partial(self.step, direction)]
        elif model.can_wrap(direction):
            model.wrap(direction)
        else:
            self._go(direction)

    def _go(self, direction: int) -> None:
        model = self._model
        if model.stride != "line":
            if direction < 0 and model.lines:
                model.seek(model.number)
            else:
                self.stride(direction, model.block(direction))
        elif model.lines_left if direction > 0 else model.lines:
            model.seek(model.number, model.lines + direction)
        else:
            self.stride(direction, None, 0 if direction > 0 else ALL_LINES)

    def stride(self, direction: int, block: Task | None, lines: int = 0) -> None:
        """Start the flight of a block, or of one move if there is no block."""
        model = self._model
        way = block.part if block else model.next_move if direction > 0 else model.last_move
        if way:
            src, dst = (way.src, way.dst)[::direction]
            discs, moves = (block.part.discs, block.part.length) if block else (1, 1)
            airborne = Airborne(src, dst, discs=discs)
            # A block is a large area, so it keeps under the limit for flashing too.
            seconds = max(self._flight_seconds(), 2 * float(JUMP_SECONDS) if block else 0)
            self.flight = Flight(airborne, model.number + direction * moves, seconds, block, lines)
            self._refresh()

    def freeze_stride(self, phase: float) -> None:
        """Hold the next disc or block still in the air, for one frame of a video."""
        if self.flight is None:
            self.stride(1, self._model.block(1))
        if self.flight:
            self.flight = self.flight._replace(airborne=self.flight.airborne._replace(phase=phase))
        self._timer.stop()

    def skip_to_end(self) -> None:
        self.stop()
        self._model.seek(self._model.last_step, ALL_LINES if self._model.stride == "line" else 0)
        if self._model.busy:
            self._owed = [self.skip_to_end]

    def fly(self, airborne: Airborne, lands_on: int | None) -> None:
        """Bring a disc down from the hand."""
        self.flight = Flight(airborne, lands_on, QUICK_SECONDS)
        self._refresh()

    def advance(self, seconds: float) -> None:
        """Let time pass."""
        if self.flight is None and self.playing:
            seconds = self._play_on(seconds)
        if flight := self.flight:
            phase = flight.airborne.phase + seconds / flight.seconds
            if phase < 1:
                self.flight = flight._replace(airborne=flight.airborne._replace(phase=phase))
                self.ticked.emit()
            else:
                self._land()
                self._waited = min((phase - 1) * flight.seconds, _FRAME_MS / 1000)

    def _play_on(self, seconds: float) -> float:
        """Wait between moves, then start a flight or jump. Returns the time left over for the flight."""
        model, speed = self._model, self.speed
        self._waited += seconds
        if model.stride == "line" and model.lines_left and (speed <= FASTEST_FLIGHT or not model.next_move):
            if self._waited * speed >= 1:
                model.seek(model.number, model.lines + 1 if speed <= FASTEST_FLIGHT else ALL_LINES)
            return 0.0
        if model.next_move is None:
            return 0.0
        if speed > FASTEST_FLIGHT:
            if self._waited >= JUMP_SECONDS:
                jump, self._waited = round(speed * Fraction(min(self._waited, 1.0))), 0.0
                target = self._model.number + jump
                self._model.seek(min(target, self._stop_at[0]) if self._stop_at else target)
            return 0.0
        over = self._waited - REST_SHARE / float(speed)
        if over >= 0:
            self.stride(1, self._model.block(1))
        return min(over, seconds)

    def _flight_seconds(self) -> float:
        seconds = (1 - REST_SHARE) / float(min(self.speed, Fraction(FASTEST_FLIGHT)))
        return seconds if self.playing else max(seconds, QUICK_SECONDS)

    def _land(self) -> None:
        flight, self.flight = self.flight, None
        if flight and flight.lands_on is not None:
            self._model.seek(flight.lands_on, flight.lines)
        elif flight:
            self._refresh()

    def _drop_flight(self) -> None:
        self.flight, self._waited = None, 0.0

    def follow_model(self) -> None:
        """Stop at the end, and make the steps that were asked for during a search."""
        model = self._model
        if self._owed and not model.busy:
            owed, self._owed = self._owed, []
            for do in owed:
                do()
        if model.has_ended or (self._stop_at and not model.is_before(self._stop_at[0])):
            self.playing = False
        self._refresh()

    def _refresh(self) -> None:
        if not (self.playing or self.flight):
            self._timer.stop()
        elif not self._timer.isActive():
            self._stopwatch.start()
            self._timer.start(_FRAME_MS)
        self.changed.emit()

    def _on_timer(self) -> None:
        self.advance(self._stopwatch.restart() / 1000)
