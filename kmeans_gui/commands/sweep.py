"""`kmeans-gui sweep`: scores over a range of k, the elbow and a suggestion."""

from argparse import Namespace
from collections import deque
from dataclasses import fields, replace
from typing import Any

from core.evaluation.choose_k import sweep as sweeping
from core.export import sweep_table
from core.table_clustering import check_matrix
from kmeans_gui.commands.arguments import STANDARD_STREAM, UsageError
from kmeans_gui.commands.outputs import checked_outputs, send
from kmeans_gui.commands.printing import counted, print_json, print_table, shown, some_of
from kmeans_gui.commands.request import Request, note_unused_options, open_job


def sweep(arguments: Namespace, notes: list[str]) -> None:
    outputs = checked_outputs(arguments, arguments.file)
    request = open_job(arguments, notes)
    check_matrix(request.spec, request.matrix)
    note_unused_options(replace(request.spec, start=None), arguments, notes)
    found = deque(sweeping.sweep(request.matrix.points, request.spec.settings, arguments.ks), maxlen=1).pop()
    if not found.rows:
        raise UsageError(
            f"The {counted(len(request.matrix), 'row')} hold too few distinct points for any such k."
        )
    if skipped := sorted(set(arguments.ks or ()) - {row.k for row in found.rows}):
        notes.append(f"There are too few distinct points for k = {some_of(skipped)}.")
    for export, target in outputs.items():
        send(export, target, export.build(found))
    if arguments.json:
        print_json(_report(request, found))
    elif STANDARD_STREAM not in outputs.values():
        _print_text(request, found)


def _report(request: Request, found: sweeping.Sweep) -> dict[str, Any]:
    suggestion = found.suggestion
    assert suggestion is not None
    figures = [field.name for field in fields(sweeping.SweepRow) if field.name not in ("settings", "start")]
    return {
        "features": request.matrix.features,
        "scale": request.matrix.scale,
        "distance": request.spec.settings.distance,
        "results": [{name: getattr(row, name) for name in figures} for row in found.rows],
        "elbow": found.elbow,
        "suggested_k": suggestion.k,
        "runner_up": suggestion.runner_up,
        "reason": suggestion.reason.format(**suggestion.values),
    }


def _print_text(request: Request, found: sweeping.Sweep) -> None:
    report = _report(request, found)
    hidden = ("cost", "gap error") if request.spec.settings.distance == "euclidean" else ("gap error",)
    print(request.summary(), end="\n\n")
    print_table([shown(column) for column in sweep_table(found).columns if column.name not in hidden])
    print("\nNo clear elbow." if found.elbow is None else f"\nThe elbow is at k = {found.elbow}.")
    if report["suggested_k"] is None:
        print(report["reason"])
        return
    runner_up = "" if report["runner_up"] is None else f" The runner-up is {report['runner_up']}."
    print(f"Suggested k: {report['suggested_k']}. {report['reason']}{runner_up}")
