"""One tool per gesture, in the toolbar's order."""

from kmeans_gui.canvas.tools.centroid import CentroidTool
from kmeans_gui.canvas.tools.eraser import EraserTool
from kmeans_gui.canvas.tools.point import PointTool
from kmeans_gui.canvas.tools.region import LassoTool, RectangleTool
from kmeans_gui.canvas.tools.select import SelectTool
from kmeans_gui.canvas.tools.shapes import BlobTool, LineTool, RingTool
from kmeans_gui.canvas.tools.spray import SprayTool
from kmeans_gui.canvas.tools.tool import Tool

_SELECTING = (SelectTool, RectangleTool, LassoTool, CentroidTool)
_DRAWING = (PointTool, SprayTool, BlobTool, LineTool, RingTool, EraserTool)
TOOLS: dict[str, type[Tool]] = {tool.name: tool for tool in (*_SELECTING, *_DRAWING)}
