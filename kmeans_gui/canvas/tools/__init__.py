"""One tool per gesture, in the toolbar's order."""

from kmeans_gui.canvas.tools.centroid import CentroidTool
from kmeans_gui.canvas.tools.point import PointTool
from kmeans_gui.canvas.tools.select import SelectTool
from kmeans_gui.canvas.tools.tool import Tool

TOOLS: dict[str, type[Tool]] = {tool.name: tool for tool in (SelectTool, CentroidTool, PointTool)}
