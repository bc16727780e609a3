import csv

from core.data.preparation.scaling import Scale
from kmeans_gui.panels.explore.assignment import AssignmentDialog


def assign(user, path, text, *answers):
    path.write_text(text)
    waiting = user.answer(path, *answers)
    user.command("assign-file")
    user.wait(lambda: not waiting)
    user.settle()


def test_new_rows_are_matched_by_column_name_scaled_alike_and_saved(user, shop, tmp_path):
    user.pick(user.workspace.setup.scale, Scale.ZSCORE)
    shop.settle()
    user.command("name-all")
    assign(user, tmp_path / "new.csv", "spend,who,income (k$)\n11,Ned,88\n12,Oda,91\n85,Pam,45\n,Quin,3\n")
    dialog = user.window.findChild(AssignmentDialog)
    assert dialog.summary.text().splitlines() == [
        "3 rows of new.csv went to their nearest clusters.",
        "1 row has a gap and got no cluster.",
    ]
    user.answer(tmp_path / "out.csv")
    user.push(dialog.buttons.buttons()[0])
    user.settle()
    with (tmp_path / "out.csv").open(encoding="utf-8-sig") as file:
        saved = [(row["who"], row["cluster name"]) for row in csv.DictReader(file)]
    careful = "high income, low spend"
    assert saved == [("Ned", careful), ("Oda", careful), ("Pam", "high spend"), ("Quin", "")]
    assert user.bench.document.title == "shop.csv"


def test_a_missing_column_is_named(user, shop, tmp_path):
    assign(user, tmp_path / "new.csv", "spend,age\n1,2\n3,4\n")
    assert user.notice == "The table to assign lacks these columns: income (k$)."
