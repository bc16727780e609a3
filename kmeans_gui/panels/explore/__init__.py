"""Panels for understanding a clustered table."""

from kmeans_gui.panels.pages import Page

SIDE_PAGES: tuple[Page, ...] = ()
DRAWER_PAGES: tuple[Page, ...] = ()
