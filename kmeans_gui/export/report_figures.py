"""The pictures in a report."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from core.clustering.wording import cost_name
from core.evaluation.describe.distributions import box_quantiles
from core.export.printout.blocks import Illustration
from core.export.report.findings import Findings
from core.export.report.section import ReportFigures, joined, names_fit
from core.numeric.distances import Distance
from core.progress import checkpoint
from core.table_clustering import Clustering
from kmeans_gui.canvas.charts.boxes import paint_feature_boxes
from kmeans_gui.canvas.charts.chart import Profiled
from kmeans_gui.canvas.charts.elbow import elbow_figure, paint_curve
from kmeans_gui.canvas.charts.lines import paint_profile_lines
from kmeans_gui.export.figure import clustering_figure, figure_image, png_bytes
from kmeans_gui.export.figure_style import FigureStyle
from kmeans_gui.export.finished_run import FinishedRun
from kmeans_gui.model.view.display import View
from kmeans_gui.ui.axes import AxisSpec, within_axes
from kmeans_gui.ui.figure import Figure
from kmeans_gui.ui.translation import tr

WIDTH = 660
PIXEL_RATIO = 2.25  # 216 dpi. Qt holds up the window while it packs a picture into a PDF
FEW_FEATURES = 8  # more arrows or box plots would crowd the picture
FEW_CLUSTERS = 12
OUTLINED_POINTS = 300

type Paint = Callable[[QPainter, QRectF], None]


def report_figures(found: Findings, run: FinishedRun) -> ReportFigures:
    clustering, matrix = found.clustering, found.clustering.matrix
    if not names_fit(clustering.names):
        clustering = replace(clustering, names=())
    picture, choice = _clusters(clustering, run), _choice_of_k(found)
    if not 1 < found.k <= FEW_CLUSTERS:
        return ReportFigures(picture, choice)
    titles = [name or tr("Cluster {number}", number=at) for at, name in enumerate(clustering.names, 1)]
    profiled = partial(Profiled, found.contrasts, colours=run.colours or range(found.k), titles=titles)
    lines, leading = None, found.anova.ranking[:FEW_FEATURES]
    if len(matrix.features) > 2:
        caption = tr(
            "Each cluster’s mean, in standard deviations from the overall mean, on the data as clustered."
        )
        height = 280 if len(matrix.features) <= FEW_FEATURES else 380
        lines = _drawn(
            lambda painter, rect: paint_profile_lines(painter, rect, profiled(found.anova.ranking)),
            height,
            caption,
        )
    quantiles = box_quantiles(matrix.values, clustering.labels, found.k)
    boxes = _drawn(
        lambda painter, rect: paint_feature_boxes(painter, rect, profiled(leading), quantiles),
        190 if len(leading) <= FEW_FEATURES // 2 else 330,
        tr(
            "The features that separate the clusters best, by cluster. A box spans the quartiles around the"
            " median, and its whiskers 90% of the rows."
        ),
    )
    return ReportFigures(picture, choice, lines, boxes)


def _clusters(clustering: Clustering, run: FinishedRun) -> Illustration:
    matrix = clustering.matrix
    projected = len(matrix.features) > 2 and not (run.axes and set(run.axes) <= set(matrix.features))
    arrows = projected and len(matrix.features) <= FEW_FEATURES
    hulls = projected and len(matrix) <= OUTLINED_POINTS
    legend = len(clustering.centroids) <= FEW_CLUSTERS
    view = View(run.axes, equal_scale=not projected, hulls=hulls, legend=legend, loadings=arrows)
    height = 440 if len(clustering.centroids) <= 5 else 380  # to share the first page with their table
    caption = (
        tr(
            "The clusters on the first two principal components, where they may overlap more than they do "
            "in all features."
        )
        if projected
        else tr("The clusters and their centres."),
        tr("The arrows show where each feature grows.") if arrows else "",
        tr("Grey rings are excluded rows.") if len(matrix.excluded_rows) else "",
    )
    return _drawn(clustering_figure(clustering, run.colours, view).paint, height, joined(caption))


def _choice_of_k(found: Findings) -> Illustration | None:
    sweep = found.sweep
    widths = np.array([(row.k, row.silhouette) for row in sweep.rows if row.silhouette is not None], float)
    if len(widths) < 2:
        return None
    name = cost_name(Distance.parse(found.clustering.spec.settings.distance), tr)
    box = (
        sweep.rows[0].k - 0.4,
        sweep.rows[-1].k + 0.4,
        min(widths[:, 1].min(), 0),
        max(widths[:, 1].max(), 0.1) * 1.1,
    )

    def paint(painter: QPainter, rect: QRectF) -> None:
        half = rect.width() / 2
        elbow_figure(sweep, found.k, name).paint(painter, rect.adjusted(0, 0, -half, 0))
        axes = AxisSpec(tr("Number of clusters k"), whole_numbers=True), AxisSpec(tr("Silhouette"))
        with within_axes(painter, rect.adjusted(half, 0, 0, 0), *axes, box) as port:
            paint_curve(painter, port, widths, found.k, None)

    caption = tr("{cost} and the mean silhouette for each k. The line marks this report’s k.", cost=name)
    return _drawn(
        paint, 210, joined((caption, "" if sweep.elbow is None else tr("The ring marks the elbow.")))
    )


def _drawn(paint: Paint, height: int, caption: str) -> Illustration:
    checkpoint()
    image = figure_image(Figure(caption, paint), FigureStyle(WIDTH, height), PIXEL_RATIO)
    return Illustration(png_bytes(image), WIDTH, height, caption)
