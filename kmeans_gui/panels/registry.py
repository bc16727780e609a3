"""The tabs beside the canvas and in the drawer below it."""

from kmeans_gui.panels import classroom, explore, lesson

SIDE_PAGES = (*explore.SIDE_PAGES, *classroom.SIDE_PAGES, *lesson.SIDE_PAGES)
DRAWER_PAGES = (*explore.DRAWER_PAGES, *classroom.DRAWER_PAGES)
