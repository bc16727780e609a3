"""Panels for understanding a clustered table. Each is imported when it is first looked at."""

from PySide6.QtWidgets import QWidget

from kmeans_gui.i18n import later
from kmeans_gui.panels.pages import Page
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
    Page("clusters", later("Clusters"), later("Each cluster's size, profile and name"), _clusters),
)
DRAWER_PAGES: tuple[Page, ...] = (
    Page("table", later("Table"), later("Every row, with its cluster and how well it fits"), _table, "table"),
    Page("centroids", later("Centroids"), later("Each centroid in the data's own units"), _centroids),
    Page("classes", later("Classes"), later("How well the clusters match the known classes"), _classes),
)
