"""One tool per gesture, in the toolbar's order."""

from kmeans_gui.canvas.tools.drawing.eraser import EraserTool
from kmeans_gui.canvas.tools.drawing.point import PointTool
from kmeans_gui.canvas.tools.drawing.shapes import BlobTool, LineTool, RingTool
from kmeans_gui.canvas.tools.drawing.spray import SprayTool
from kmeans_gui.canvas.tools.selecting.centroid import CentroidTool
from kmeans_gui.canvas.tools.selecting.region import LassoTool, RectangleTool
from kmeans_gui.canvas.tools.selecting.select import SelectTool
from kmeans_gui.canvas.tools.tool import Tool

_SELECTING = (SelectTool, RectangleTool, LassoTool, CentroidTool)
_DRAWING = (PointTool, SprayTool, BlobTool, LineTool, RingTool, EraserTool)
TOOLS: dict[str, type[Tool]] = {tool.name: tool for tool in (*_SELECTING, *_DRAWING)}
