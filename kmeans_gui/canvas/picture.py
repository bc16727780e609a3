"""Everything that one painting of the clusters shows. The canvas, thumbnails and exports share it."""

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from PySide6.QtGui import QColor

from core.arrays import Floats, Ints
from core.clustering.step import Verdict
from kmeans_gui.model.run.frame import Frame
from kmeans_gui.model.run.timeline import Timeline
from kmeans_gui.model.view.display import View
from kmeans_gui.model.view.plane import Plane
from kmeans_gui.ui import theme

TRAIL_STEPS = 80


@dataclass(frozen=True, eq=False)
class Picture:
    plane: Plane
    frame: Frame | None = None
    view: View = field(default_factory=View)
    trail: Floats | None = None  # (places, k, 2), oldest first, without the present one
    gliding: Floats | None = None  # (k, 2) where the centroids are on their way to the frame's
    selected: Ints | None = None  # points
    legend_inside: bool = True  # an exported figure has it below the axes
    mark_size: float = 1.0  # smaller in thumbnails

    @cached_property
    def centroids(self) -> Floats:
        """(k, 2) in the plane."""
        return self.resting_centroids if self.gliding is None else self.gliding

    @cached_property
    def resting_centroids(self) -> Floats:
        """Where they are once they have stopped gliding."""
        return np.empty((0, 2)) if self.frame is None else self.plane.place(self.frame.centroid_values)

    @property
    def shows_names(self) -> bool:
        return self.view.shows_names(self.plane.state.spec.dataset)

    @cached_property
    def colours(self) -> list[QColor]:
        return [] if self.frame is None else [theme.cluster_colour(index) for index in self.frame.colours]

    @property
    def by_class(self) -> bool:
        """A drawing shows its painted classes until it is clustered."""
        dataset = self.plane.state.spec.dataset
        unclustered = (dataset.drawn or self.view.classes_until_run) and self.frame is None
        return (self.view.colour_by_class or unclustered) and self.plane.state.classes is not None

    @property
    def scale(self) -> float:
        return self.mark_size * theme.current.scale

    @property
    def dot_radius(self) -> float:
        """Smaller as the plot gets crowded."""
        return float(np.interp(np.log10(len(self.plane.xy) + 1), (1.5, 3, 4.3), (4.5, 3.1, 1.6))) * self.scale


def trail_of(plane: Plane, frame: Frame, timeline: Timeline, index: int) -> Floats | None:
    """The centroids' earlier places, back to where these clusters came to be."""
    if frame.step is None or frame.step.trial:
        return None
    places = []
    for at in range(index, max(index - TRAIL_STEPS, 0), -1):
        following, step = timeline.steps[at], timeline.steps[at - 1]
        if isinstance(following.event, Verdict) and following.event.kept:
            break
        if not step.trial:
            if len(step.centroids) != frame.k:
                break
            places.append(step.centroids)
    if not places:
        return None
    scaled = np.array(places[::-1])
    pipeline = frame.state.matrix.pipeline
    if frame.state.distance.spherical:  # directions, shown at their present length
        scaled = scaled * np.linalg.norm(pipeline.apply(frame.centroid_values), axis=1)[:, None]
    return plane.place(pipeline.restore(scaled.reshape(-1, scaled.shape[2]))).reshape(len(places), -1, 2)
