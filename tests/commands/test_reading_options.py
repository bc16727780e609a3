import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from core.clustering.settings import Settings
from core.clustering.spec import ClusteringSpec
from core.data.reading import ReadOptions, read_file
from kmeans_gui.commands.reproduce import command_for

MISREAD = Path(__file__).parents[1] / "fixtures" / "misread"
TURNED = "who,p,q,r,s,t,All\na,1.5,2.5,-1,3.25,4,10.25\nb,7,9999,8,9,6,10029\n"


@pytest.mark.parametrize(
    ("options", "clustered"),
    [
        (ReadOptions(transpose=True), [1, 0, 1, 1, 1]),
        (ReadOptions(transpose=True, missing=(-1, 9999)), [1, 0, 0, 1, 1]),
        (ReadOptions(transpose=True, missing=(), keep_totals=True), [1] * 6),
    ],
)
def test_the_copied_command_reads_as_the_preview_did(run, options, clustered):
    Path("t.csv").write_text(TURNED)
    dataset = read_file("t.csv", options).dataset
    spec = ClusteringSpec(dataset, Settings(k=1)).with_features_of(dataset)
    line = command_for(spec, Path("t.csv"), options, dataset).removeprefix("kmeans-gui ")
    assert [label or 0 for label in json.loads(run(line, "--json").out)["labels"]] == clustered


def test_fit_names_the_sheet_and_what_was_left_out(run):
    assert (
        "sheet 'Answers'; set aside: Respondent"
        in run("fit -k 2", str(MISREAD / "codebook_sheet_first.xlsx")).out
    )
    Path("g.csv").write_text("id,a,b\n1,,1\n2,1,\n3,2,\n4,3,4\n5,6,7")
    assert "most gaps in 'b'; set aside: id" in run("fit g.csv -k 2").out
    assert json.loads(run("fit g.csv -k 2 --json").out)["most_gaps"] == "b"


def test_a_picture_is_written_in_fewer_colours(run):
    Image.fromarray(np.random.default_rng(0).integers(0, 256, (9, 14, 3), np.uint8)).save("photo.jpg")
    run("fit photo.jpg -k 5 -o fewer.png")
    with Image.open("fewer.png") as fewer:
        assert (fewer.size, len(fewer.getcolors())) == ((14, 9), 5)
    assert "Only a picture" in run("fit shops.csv -k 2 -o no.png").err


def test_one_line_of_values_is_one_row_to_assign(run):
    Path("old.txt").write_text("0 0 0.5\n0 1 0\n9 9 8\n9 8 9.5")
    Path("new.txt").write_text("8 8 8")
    report = json.loads(run("fit old.txt -k 2 --assign new.txt --json").out)
    assert report["assigned"] == report["labels"][-1:]


def test_a_project_is_known_by_its_content(run):
    Path("download.csv").write_bytes((MISREAD.parent / "version-1.kmeans").read_bytes())
    assert "as stored in the project" in run("fit download.csv").out
