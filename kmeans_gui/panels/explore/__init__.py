"""Panels for understanding a clustered table. Each is imported when it is first looked at."""

from PySide6.QtWidgets import QWidget

from kmeans_gui.panels.pages import Page
from kmeans_gui.ui.translation import tr_noop
lazy from kmeans_gui.panels.explore.centroids import CentroidsPage
lazy from kmeans_gui.panels.explore.classes import ClassesPage
lazy from kmeans_gui.panels.explore.clusters import ClustersPage
lazy from kmeans_gui.panels.explore.table import TablePage
lazy from kmeans_gui.workspace import Workspace


def _clusters(w: Workspace) -> QWidget:
    return ClustersPage(w)


def _table(w: Workspace) -> QWidget:
    return TablePage(w)


def _centroids(w: Workspace) -> QWidget:
    return CentroidsPage(w)


def _classes(w: Workspace) -> QWidget:
    return ClassesPage(w)


SIDE_PAGES: tuple[Page, ...] = (
    Page("clusters", tr_noop("Clusters"), tr_noop("Each cluster's size, profile and name"), _clusters),
)
DRAWER_PAGES: tuple[Page, ...] = (
    Page(
        "table",
        tr_noop("Table"),
        tr_noop("Every row, with its cluster and how well it fits"),
        _table,
        "table",
    ),
    Page("centroids", tr_noop("Centroids"), tr_noop("Each centroid in the data's own units"), _centroids),
    Page("classes", tr_noop("Classes"), tr_noop("How well the clusters match the known classes"), _classes),
)
