"""The Clusters menu."""

from kmeans_gui.actions.spec import Menu
from kmeans_gui.i18n import later

MENU = Menu("clusters-menu", later("&Clusters"))
