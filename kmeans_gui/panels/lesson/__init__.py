"""The panel that leads through a lesson."""

from kmeans_gui.panels.pages import Page

SIDE_PAGES: tuple[Page, ...] = ()
