"""From a spec to its clusters, and from clusters back to the table's rows and units."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from core.arrays import LABEL, UNASSIGNED, Floats, Ints
from core.clustering.algorithms.registry import distance_for
from core.clustering.checks import LARGEST_COST
from core.clustering.run import run
from core.clustering.spec import ClusteringSpec
from core.clustering.step import Step
from core.data.classes import UNLABELLED, class_codes
from core.data.dataset import TEXT, Dataset
from core.data.preparation.feature_matrix import FeatureMatrix
from core.data.result_columns import cluster_columns, extended, number_column
from core.errors import InputError
from core.evaluation.describe.stability import Stability, stability
from core.evaluation.scores.agreement import Agreement, agreement
from core.evaluation.scores.summary import Scores, score
from core.numeric.blocks import blocks
from core.numeric.distances import Distance
from core.progress import checkpoint


@dataclass(frozen=True, eq=False)
class Clustering:
    spec: ClusteringSpec
    matrix: FeatureMatrix
    centroids: Floats  # (clusters, features), in the space being clustered
    labels: Ints  # (points,)
    names: tuple[str, ...] = ()  # per cluster, "" if unnamed; may be left empty when none is named

    def __post_init__(self) -> None:
        object.__setattr__(self, "names", self.names or ("",) * len(self.centroids))

    @property
    def distance(self) -> Distance:
        return distance_for(self.spec.settings)

    @cached_property
    def centroid_values(self) -> Floats:
        """In the data's own units. Under cosine, each direction has the mean length of its members."""
        if not self.distance.spherical:
            return self.matrix.pipeline.restore(self.centroids)
        k, points = len(self.centroids), self.matrix.points
        if self.distance.chosen_centre:
            return self.matrix.pipeline.restore(
                with_lengths(self.centroids, points, self.labels, self.distance)
            )
        lengths = np.empty(len(points))
        for block in blocks(*points.shape):
            lengths[block] = np.hypot.reduce(points[block], axis=1, initial=0)
        sizes = np.bincount(self.labels + 1, minlength=k + 1)[1:]
        totals = np.bincount(self.labels + 1, lengths, minlength=k + 1)[1:]
        stretch = np.where(sizes > 0, totals / np.maximum(sizes, 1), lengths.mean())
        return self.matrix.pipeline.restore(self.centroids * stretch[:, None])

    @cached_property
    def row_labels(self) -> Ints:
        """One per dataset row; -1 where the row was left out."""
        per_row = np.full(len(self.spec.dataset), UNASSIGNED, LABEL)
        per_row[self.matrix.rows] = self.labels
        return per_row

    def agreement(self) -> Agreement | None:
        """With the class column, if there is one."""
        column = self.spec.dataset.class_column
        if column is None:
            return None
        return agreement(np.array(column.text(), TEXT), self.row_labels, len(self.centroids))

    def stability(self) -> Stability:
        return stability(self.matrix.points, self.labels, self.centroids, self.spec.settings)

    def medoid_rows(self) -> tuple[int, ...]:
        """The dataset row at each centroid; empty unless the centres are medoids."""
        if not self.distance.medoids:
            return ()
        gaps = self.distance.between(self.centroids, self.distance.prepare(self.matrix.points))
        return tuple(self.matrix.rows[gaps.argmin(axis=1)].tolist())

    def scores(self) -> Scores:
        return score(self.matrix.points, self.labels, self.centroids, self.distance)


def with_lengths(directions: Floats, points: Floats, labels: Ints, distance: Distance) -> Floats:
    """A run under cosine keeps only directions. A mean, median or medoid of the points has a length too."""
    centres = directions.copy()
    for cluster, direction in enumerate(directions):
        members = points[labels == cluster]
        if distance.medoids or not len(members):
            members = members if len(members) else points
            members = members[None, (distance.prepare(members) @ direction).argmax()]
        centre = distance.plain_centre(members)
        length = float(np.hypot.reduce(centre, initial=0)) or 1.0
        centres[cluster] = centre if np.allclose(centre / length, direction, 0, 1e-12) else direction * length
    return centres


def run_spec(spec: ClusteringSpec, matrix: FeatureMatrix) -> Iterator[Step]:
    check_matrix(spec, matrix)
    yield from run(matrix.points, spec.settings, start_points(spec, matrix))


def check_matrix(spec: ClusteringSpec, matrix: FeatureMatrix) -> None:
    """Refuse data that no k could cluster."""
    if not matrix.features:
        raise InputError(
            "no-features", "No column is a feature. Choose at least one numeric column to cluster."
        )
    if not len(spec.dataset):
        raise InputError("no-rows", "There are no rows to cluster.")
    if len(matrix.excluded_rows) == len(spec.dataset):
        raise InputError("all-excluded", "Every row is excluded, so there is nothing to cluster.")
    if not len(matrix):
        raise InputError(
            "no-complete-rows",
            "Every row has a gap in some feature, most often in “{column}”. "
            "Leave that column out or fill the gaps.",
            column=max(spec.dataset.features, key=lambda column: column.gaps.sum()).name,
        )
    if Distance.parse(spec.settings.distance).spherical:
        _check_directions(matrix.points, matrix.values, matrix.rows)


def _check_directions(points: Floats, values: Floats, rows: Ints) -> None:
    for block in blocks(*points.shape):
        directed = points[block].any(axis=1)
        if directed.all():
            continue
        point = block.start + int(directed.argmin())
        if values[point].any():
            raise InputError(
                "zero_vector",
                "Row {row} is all zeros once scaled, so it has no direction for the cosine distance.",
                row=int(rows[point]) + 1,
            )
        raise InputError(
            "zero_vector",
            "Row {row} is all zeros, so it has no direction for the cosine distance.",
            row=int(rows[point]) + 1,
        )


def start_points(spec: ClusteringSpec, matrix: FeatureMatrix) -> Floats | None:
    """The starting centroids that the user gave, in the scaled space."""
    start = spec.start
    if start is None:
        return None
    if start.rows is not None:
        return matrix.points[[_point_of(row, spec.dataset, matrix) for row in start.rows]]
    if start.centroids is None:
        return _class_means(spec, matrix)
    if start.centroids.shape[1] != len(matrix.features):
        raise InputError(
            "start-width",
            "Each starting centroid needs one number per feature: {features}, not {given}.",
            features=len(matrix.features),
            given=start.centroids.shape[1],
        )
    with np.errstate(over="ignore"):  # the run refuses a start that is not finite
        return matrix.pipeline.apply(start.centroids)


def _point_of(row: int, dataset: Dataset, matrix: FeatureMatrix) -> int:
    if not 0 <= row < len(dataset):
        raise InputError(
            "start-row-missing",
            "There is no row {row} to start from; the rows are 1 to {rows}.",
            row=row + 1,
            rows=len(dataset),
        )
    if row in matrix.excluded_rows:
        raise InputError("start-row-excluded", "Row {row} is excluded, so it cannot be a start.", row=row + 1)
    point = int(np.searchsorted(matrix.rows, row))
    if point == len(matrix) or matrix.rows[point] != row:
        raise InputError(
            "start-row-left-out",
            "Row {row} has a gap and was left out, so it cannot be a start.",
            row=row + 1,
        )
    return point


def start_classes(dataset: Dataset, rows: Ints) -> tuple[tuple[str, ...], Ints]:
    """The classes among these rows, whose number is the k of a start from class means, and each row's."""
    column = dataset.class_column
    if column is None:
        raise InputError("no-class-column", "Starting from the class means needs a class column.")
    names, codes = class_codes(
        np.array(column.text(rows), TEXT) if column.cells is None else column.cells[rows]
    )
    if not names:
        raise InputError(
            "no-labelled-rows", "No clustered row has a class in “{column}”.", column=column.name
        )
    return names, codes


def _class_means(spec: ClusteringSpec, matrix: FeatureMatrix) -> Floats:
    names, codes = start_classes(spec.dataset, matrix.rows)
    if len(names) != spec.settings.k:
        raise InputError(
            "start-classes",
            "Starting from the class means needs k to be the number of classes, {classes}, not {k}.",
            classes=len(names),
            k=spec.settings.k,
        )
    known = np.flatnonzero(codes != UNLABELLED)
    distance = Distance.parse(spec.settings.distance)
    points = distance.prepare(matrix.points[known])
    means = np.empty((len(names), len(matrix.features)))
    for code in range(len(names)):
        means[code] = (distance if distance.spherical else Distance()).centre(points[codes[known] == code])
        checkpoint()
    return means


def assign_rows(clustering: Clustering, other: Dataset) -> Dataset:
    """Another table's rows, each with its nearest cluster. They are prepared as the first table's were."""
    values, distance = _matching_values(clustering, other), clustering.distance
    labels, errors = np.full(len(other), UNASSIGNED, LABEL), np.full(len(other), np.nan)
    for block in blocks(*values.shape):
        rows = block.start + np.flatnonzero(~np.isnan(values[block]).any(axis=1))
        if len(rows):
            points = _measurable_points(clustering, values[rows], rows)
            labels[rows] = distance.nearest(points, clustering.centroids)
            errors[rows] = Distance().labelled_costs(points, clustering.centroids, labels[rows])
    return extended(
        other, (*cluster_columns(labels, clustering.names), number_column("squared error", errors))
    )


def _measurable_points(clustering: Clustering, values: Floats, rows: Ints) -> Floats:
    distance = clustering.distance
    with np.errstate(over="ignore"):
        points = clustering.matrix.pipeline.apply(values)
        reach = np.abs(points - clustering.centroids[0])
    too_far = (reach > 10.0 ** (LARGEST_COST / max(distance.p, 2))).any(axis=1)
    if too_far.any():
        raise InputError(
            "assign-too-far",
            "Row {row} of the table to assign holds a value too large to measure distances with.",
            row=int(rows[too_far][0]) + 1,
        )
    if distance.spherical:
        _check_directions(points, values, rows)
    return distance.prepare(points)


def _matching_values(clustering: Clustering, other: Dataset) -> Floats:
    features = clustering.spec.dataset.features
    columns = {column.name: column for column in other.columns}
    if missing := [feature.name for feature in features if feature.name not in columns]:
        raise InputError(
            "missing-columns",
            "The table to assign lacks these columns: {columns}.",
            columns=", ".join(missing),
        )
    for feature in features:
        if feature.numbers is not None and columns[feature.name].numbers is None:
            raise InputError(
                "column-not-numeric",
                "Column “{column}” of the table to assign holds no numbers.",
                column=feature.name,
            )
    matching = tuple(columns[feature.name] for feature in features)
    return clustering.matrix.pipeline.encoding.values(matching, len(other))
