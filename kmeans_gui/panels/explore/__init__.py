"""Panels for understanding a clustered table. Each is imported when it is first looked at."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from kmeans_gui.i18n import later
from kmeans_gui.panels.pages import Page

if TYPE_CHECKING:
    from kmeans_gui.workspace import Workspace


def _clusters(w: "Workspace") -> QWidget:
    from kmeans_gui.panels.explore.clusters import ClustersPage

    return ClustersPage(w)


def _table(w: "Workspace") -> QWidget:
    from kmeans_gui.panels.explore.table import TablePage

    return TablePage(w)


def _centroids(w: "Workspace") -> QWidget:
    from kmeans_gui.panels.explore.centroids import CentroidsPage

    return CentroidsPage(w)


def _classes(w: "Workspace") -> QWidget:
    from kmeans_gui.panels.explore.classes import ClassesPage

    return ClassesPage(w)


SIDE_PAGES = (Page("clusters", later("Clusters"), later("Each cluster's size, profile and name"), _clusters),)
DRAWER_PAGES = (
    Page("table", later("Table"), later("Every row, with its cluster and how well it fits"), _table, "table"),
    Page("centroids", later("Centroids"), later("Each centroid in the data's own units"), _centroids),
    Page("classes", later("Classes"), later("How well the clusters match the known classes"), _classes),
)
