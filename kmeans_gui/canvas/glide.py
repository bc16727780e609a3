"""Moves the centroids smoothly from one frame to the next."""

from PySide6.QtCore import QEasingCurve, QObject, QVariantAnimation

from core.arrays import Floats
from core.clustering.step import Step

SHORTEST = 40  # milliseconds; anything quicker is a jump


def departures(shown: Floats, k: int, step: Step, next_in_line: bool) -> Floats | None:
    """Where each of the step's centroids sets out from, given the ones on screen."""
    if step.origins is not None:
        known = next_in_line and all(0 <= origin < len(shown) for origin in step.origins)
        return shown[list(step.origins)] if known else None
    return shown if len(shown) == k else None


class Glide(QVariantAnimation):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self._path: tuple[Floats, Floats] | None = None

    def begin(self, start: Floats | None, end: Floats, duration: int) -> None:
        self.stop()
        self._path = None
        if start is not None and duration >= SHORTEST and (start != end).any():
            self.setDuration(duration)
            self.start()
            self._path = start, end

    @property
    def places(self) -> Floats | None:
        """None once they have arrived."""
        if self._path is None or self.currentTime() >= self.duration():
            return None
        start, end = self._path
        return start + (end - start) * self.currentValue()
