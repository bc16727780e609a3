"""A plot that can be painted at any size, on any device."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter


@dataclass(frozen=True)
class Figure:
    name: str
    paint: Callable[[QPainter, QRectF], None]  # reads the theme as it paints
    snapshot: bool = False  # reads nothing that can change, so a worker may paint it


@runtime_checkable
class HasFigure(Protocol):
    def figure(self) -> Figure | None:
        """None while there is nothing to draw."""
