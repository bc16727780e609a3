import re
from html import escape

from kmeans_gui.ui.appearance import appearance

NAME = "<i>=西部</i>"


def test_the_report_has_the_windows_language_and_names_and_a_tried_command(user, blobs, tmp_path):
    path = tmp_path / "my table.csv"
    path.write_text("a,b\n" + "".join(f"{a},{b}\n" for a, b in blobs.tolist()))
    user.open(path)
    user.run()
    user.bench.naming.name_cluster(0, NAME)
    appearance().choose("language", "zh_CN")
    try:
        user.answer(tmp_path / "report.html")
        user.keys("Ctrl+P")
        user.settle()
    finally:
        appearance().choose("language", "en")
    page = (tmp_path / "report.html").read_text("utf-8")
    assert '<html lang="zh-Hans">' in page
    assert "最终聚类中心" in page
    prose = re.sub(r"(?s)<(style|pre)>.*?</\1>|<[^>]*>", "", page)
    assert not re.findall(r"\b(?:Summary|[Tt]he|[Cc]lusters?|[Rr]ows?|of)\b", prose)
    assert escape(NAME) in page
    assert "<i>" not in page
    assert re.search(r"<pre>kmeans-gui fit \S+my table.csv\S+ -k 3</pre>", page)


def test_a_long_name_is_given_once_and_a_drawing_says_why_it_has_no_command(user, blobs, tmp_path):
    user.load(blobs)
    user.run()
    user.bench.naming.name_cluster(0, name := "very " * 10 + "long")
    user.answer(tmp_path / "report.html")
    user.command("export-report")
    user.settle()
    page = (tmp_path / "report.html").read_text("utf-8")
    assert page.count(name) == 1
    assert "Save the project first." in page
