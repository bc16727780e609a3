"""The Learn menu."""

from kmeans_gui.actions.spec import Menu
from kmeans_gui.i18n import later

# The File menu shows these.
SAMPLES: tuple[Menu, ...] = ()

MENU = Menu("learn-menu", later("&Learn"))
