"""The version, and credit for what others made."""

from html import escape

from PySide6.QtWidgets import QWidget

from kmeans_gui.dialogs.help.reading_sheet import ReadingSheet
from kmeans_gui.model.files.samples import Sample, samples
from kmeans_gui.ui.terms import listing
from kmeans_gui.ui.translation import tr
from kmeans_gui.version import installed_version

LIBRARIES = (
    "Qt for Python (LGPL 3)",
    "pyqtgraph (MIT)",
    "NumPy (BSD)",
    "chardet (0BSD)",
    "pyreadstat (Apache 2.0)",
    "mat4py (MIT)",
    "python-calamine (MIT)",
    "XlsxWriter (BSD)",
    "Pillow (MIT-CMU)",
)


class AboutDialog(ReadingSheet):
    def __init__(self, window: QWidget) -> None:
        parts = (
            _tag("h2", f"kmeans-gui {installed_version()}"),
            _tag("p", tr("A k-means workbench for teaching, exploring small tables and drawing datasets.")),
            _tag("h3", tr("Samples")),
            *(_credit(sample) for sample in samples().values() if sample.credit),
            _tag("p", tr("The other samples are synthetic and were made for kmeans-gui.")),
            _tag("h3", tr("Credits")),
            _tag("p", tr("Built with {libraries}.", libraries=listing(LIBRARIES))),
            _tag("p", tr("The cluster colours draw on the schemes of Okabe and Ito and of Paul Tol.")),
            _tag("p", tr("The lessons and the translations were written by a language model.")),
        )
        super().__init__(window, tr("About kmeans-gui"), "".join(parts))


def _tag(name: str, text: str) -> str:
    return f"<{name}>{escape(text)}</{name}>"


def _credit(sample: Sample) -> str:
    link = f" <a href='{sample.link}'>{sample.link}</a>" if sample.link else ""
    return f"<p>{_tag('b', sample.shown_title)}<br>{escape(sample.origin)}{link}</p>"
