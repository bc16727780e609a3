def test_the_contingency_table_counts_and_selects_rows(shop):
    shown, keen = shop.columns("classes"), shop.cluster_of(8)
    titles = ("Majority class", "Purity", "careful", "keen", "saver", "Total")
    assert [shown[title][keen] for title in titles] == ["keen", "75.0%", "0", "3", "1", "4"]
    # Of 66 pairs, 18 share a cluster, 19 a class and 15 both.
    index = (15 - 18 * 19 / 66) / (18.5 - 18 * 19 / 66)
    assert shop.page("classes").summary.text() == f"Purity 91.7% · adjusted Rand index {index:.3f}"
    shop.click("classes", keen, "saver")
    assert shop.selected == [10]


def test_correcting_a_class_keeps_the_run_and_updates_the_scores(shop):
    shop.edit(10, "kind", "keen")
    assert shop.page("classes").summary.text() == "Purity 100.0% · adjusted Rand index 1.000"


def test_one_typed_label_per_group_is_enough_to_start_from(user, explorer, blobs):
    user.load(blobs)
    user.run(5)
    user.command("stop")
    user.push(explorer.page("classes").type_classes)
    user.command("start-from-classes")
    assert "No clustered row has a class" in user.notice
    for row, name in ((60, "a"), (0, "b"), (30, "c")):
        explorer.edit(row, "class", name)
    user.push(explorer.page("classes").start)
    explorer.settle()
    assert user.bench.frame.final
    assert user.bench.frame.labels.tolist() == [1] * 30 + [2] * 30 + [0] * 30
    assert explorer.columns("classes")["Majority class"][:3] == ["a", "b", "c"]
