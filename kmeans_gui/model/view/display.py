"""How the work is being looked at. A project file keeps it; undo does not."""

from dataclasses import asdict, dataclass, fields, replace
from math import floor, isfinite, log10
from typing import Any, Self

from PySide6.QtCore import QObject, Signal

from core.arrays import Floats
from core.data.dataset import Dataset
from core.data.editing.motion import LARGEST, Pair
from core.data.editing.placement import snapped
from core.data.row_names import has_names, name_column
from kmeans_gui.model.updates import announce

Box = tuple[float, float, float, float]  # left, right, bottom, top, in the plane's units
NAMED_POINTS = 60  # up to here, names show without being asked for


@dataclass(frozen=True)
class View:
    axes: tuple[str, str] | None = None  # two features by name; None: the natural choice
    box: Box | None = None  # what is in sight; None: fit to the data
    fixed_box: Box | None = None  # drawing stays inside it
    snap: bool = False
    spacing: Pair | None = None  # of the grid to snap to; None until it is first used
    equal_scale: bool = True
    colour_by_class: bool = False
    classes_until_run: bool = False  # as a drawing shows them
    regions: bool = True
    trails: bool = True
    links: bool = False
    row_numbers: bool = False
    point_names: str = "auto"  # "on", "off", or only on small tables
    hulls: bool = False
    legend: bool = False
    loadings: bool = False  # arrows on the principal components
    elbow_curve: str = "cost"
    decimals: int = -1  # of the worked solution; -1: by the data
    squared_distances: bool = False

    @property
    def grid(self) -> Pair | None:
        return self.spacing if self.snap else None

    @property
    def proposed_spacing(self) -> Pair:
        """The last one used, or powers of ten that put some lines in sight."""
        left, right, bottom, top = self.fixed_box or self.box or (0, 10, 0, 10)
        across, up = (float(f"1e{floor(log10(length / 5))}") for length in (right - left, top - bottom))
        return self.spacing or (across, up)

    def snapped(self, xy: Floats) -> Floats:
        return snapped(xy, self.grid, self.fixed_box)

    def shows_names(self, dataset: Dataset) -> bool:
        if self.point_names == "on":
            return name_column(dataset) is not None
        return self.point_names != "off" and len(dataset) <= NAMED_POINTS and has_names(dataset)

    def to_json(self) -> dict[str, Any]:
        return asdict(self)

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> Self:
        """A view is only a convenience, so whatever does not make sense gets its default."""
        kinds = {field.name: type(field.default) for field in fields(cls) if field.default is not None}
        plain: dict[str, Any] = {
            name: value for name, value in stored.items() if type(value) is kinds.get(name)
        }
        axes = stored.get("axes")
        if isinstance(axes, list) and [type(name) for name in axes] == [str, str]:
            plain["axes"] = tuple(axes)
        match stored.get("spacing"):
            case [float(across), float(up)] if all(1 / LARGEST <= step <= LARGEST for step in (across, up)):
                plain["spacing"] = across, up
        return cls(**plain, box=_box(stored.get("box")), fixed_box=_box(stored.get("fixed_box")))


def _box(stored: object) -> Box | None:
    match stored:
        case [float(left), float(right), float(bottom), float(top)] if (
            left < right and bottom < top and isfinite(right - left + top - bottom)
        ):
            return left, right, bottom, top
    return None


class Display(QObject):
    changed = Signal()
    tool_changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.view = View()
        self.tool = "point"

    def show(self, view: View) -> None:
        self.view = view
        announce(self.changed)

    def set(self, **changes: Any) -> None:
        self.show(replace(self.view, **changes))

    def toggle_snap(self) -> None:
        self.set(snap=self.view.grid is None, spacing=self.view.proposed_spacing)

    def note_box(self, box: Box) -> None:
        """Record a pan or zoom that the canvas has already made."""
        left, right, bottom, top = map(float, box)
        self.view = replace(self.view, box=(left, right, bottom, top))

    def choose_tool(self, tool: str) -> None:
        self.tool = tool
        announce(self.tool_changed)
