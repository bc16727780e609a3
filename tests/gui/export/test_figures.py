import re
from xml.etree import ElementTree

import numpy as np
import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from kmeans_gui import cli
from kmeans_gui.canvas.charts.elbow import elbow_figure
from kmeans_gui.export.figure import figure_bytes, figure_image
from kmeans_gui.export.figure_style import FigureStyle


def pixels_of(image):
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    return np.array(image.constBits()).reshape(image.height(), image.width(), 4)[..., :3].astype(int)


def choosing(user, width, height, monochrome=False, button="save"):
    def choose(dialog):
        for side, value in ((dialog.wide, width), (dialog.high, height)):
            side.setValue(value)
        if monochrome != dialog.monochrome.isChecked():
            user.push(dialog.monochrome)
        user.push(getattr(dialog, button))

    return choose


def save(user, plot, path, *size):
    user.answer(choosing(user, *size), path)
    user.command(f"save-{plot}")
    user.settle()
    return path


def tags_of(svg):
    return [element.tag.rpartition("}")[2] for element in ElementTree.fromstring(svg).iter()]


def test_every_plot_exports_at_the_size_chosen_whatever_the_layout(user, blobs, tmp_path):
    user.load(blobs)
    user.run()
    user.command("pin-run")
    minima, profiles = user.workspace.page("minima"), user.workspace.page("profiles")
    user.wait(lambda: profiles.figure() and user.workspace.elbow.figure())
    user.workspace.page("minima")
    user.wait(minima.figure)
    user.settle(sweep=True)
    user.command("side-plots")
    for plot in ("minima", "canvas", "history", "elbow", "silhouette", "profiles", "compare"):
        svg = save(user, plot, tmp_path / f"{plot}.svg", 12.7, 10.2).read_bytes()
        assert ElementTree.fromstring(svg).get("viewBox") == "0 0 480 386"
        assert "text" in tags_of(svg)
        assert "image" not in tags_of(svg)
        assert plot != "canvas" or tags_of(svg).count("circle") >= len(blobs)
        user.command(f"copy-{plot}")
        copied = QApplication.clipboard().image()
        assert copied.width() == 1500  # 5 inches at 300 dots
        assert len(np.unique(pixels_of(copied)[::7, ::7].sum(axis=2))) > 20


def test_files_know_their_size_and_are_on_white_in_a_dark_window(user, blobs, tmp_path):
    old = user.workspace
    user.command("theme-dark")
    user.wait(lambda: user.workspace is not old)
    user.load(blobs)
    image = QImage(str(save(user, "canvas", tmp_path / "plot.png", 10, 6)))
    assert image.width() / image.dotsPerMeterX() == pytest.approx(0.1, rel=0.005)
    assert image.pixelColor(1, 1).name() == "#ffffff"
    pdf = save(user, "canvas", tmp_path / "plot.pdf", 25.4, 12.7).read_bytes()
    assert list(map(float, re.search(rb"MediaBox \[([^]]+)", pdf)[1].split())) == [0, 0, 720, 360]


def test_black_and_white_has_no_colour_and_a_shape_for_each_cluster(user, blobs):
    user.load(blobs)
    user.run()
    user.answer(choosing(user, 12, 8, monochrome=True, button="copy"))
    user.command("save-canvas")
    assert not np.ptp(pixels_of(QApplication.clipboard().image()), axis=2).any()
    svg = figure_bytes(user.canvas.figure(), ".svg", FigureStyle(monochrome=True))
    corners = [len(element.get("points", "").split()) for element in ElementTree.fromstring(svg).iter()]
    assert min(tags_of(svg).count("circle"), corners.count(3), corners.count(4)) >= 30
    assert b"Cluster 3 (30)" in svg


def test_the_elbow_figure_needs_only_a_sweep(user, blobs):
    user.load(blobs)
    user.settle(sweep=True)
    figure = elbow_figure(user.bench.sweeping.sweep, 3, "SSE")
    assert tags_of(figure_bytes(figure, ".svg", FigureStyle())).count("circle") == 11  # and the elbow's ring
    assert figure_image(figure, FigureStyle(300, 200), 1).height() == 200


def test_the_command_line_plots_at_a_size_with_marks(application, tmp_path, capsys):
    rows = "".join(f"Town {at},{at % 7},{at * at % 11},{at % 5}\n" for at in range(70))
    (table := tmp_path / "towns.csv").write_text("town,rain,sun,wind\n" + rows)
    plot = ["fit", str(table), "-k", "2", "--plot", str(tmp_path / "p.svg")]
    assert (
        cli.main([*plot, "--plot-size", "25.4x12.7", "--plot-with", "names,loadings", "--black-and-white"])
        == 0
    )
    drawing = ElementTree.parse(tmp_path / "p.svg").getroot()
    assert drawing.get("viewBox") == "0 0 960 480"
    assert {"Town 69", "wind"} <= {element.text for element in drawing.iter()}
    assert "polygon" in tags_of(ElementTree.tostring(drawing))
    for option, value in (("--plot-size", "900x600"), ("--plot-with", "colours")):
        assert cli.main([*plot, option, value]) == 2
        assert value in capsys.readouterr().err
