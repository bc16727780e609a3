"""`kmeans-gui sweep`: scores over a range of k, the elbow and the verdict."""

from argparse import Namespace
from collections import deque
from dataclasses import fields, replace
from typing import Any

from core.clustering.settings import SETTINGS
from core.evaluation.choose_k import sweep as sweeping
from core.evaluation.choose_k.verdict import Structure
from core.evaluation.choose_k.wording import SCORE_NAMES, headline, reasons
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
    found = _swept(request, arguments)
    if not found.rows:
        raise UsageError(
            f"The {counted(len(request.matrix), 'row')} hold too few distinct points for any such k."
        )
    if skipped := sorted(set(arguments.ks or ()) - {row.k for row in found.rows}):
        notes.append(f"There are too few distinct points for k = {some_of(skipped)}.")
    for export, target in outputs.items():
        send(export, target, export.build(found), request.original)
    if arguments.json:
        print_json(request.about_table() | _report(request, found))
    elif STANDARD_STREAM not in outputs.values():
        _print_text(request, found)


def _swept(request: Request, arguments: Namespace) -> sweeping.Sweep:
    """The best fits found, as in the window, unless an option asks for a certain kind of run."""
    settings = request.spec.settings
    given = {name for name in SETTINGS if getattr(arguments, name, None) is not None}
    snapshots = sweeping.sweep(
        request.matrix.points,
        settings.distance,
        arguments.ks,
        seed=arguments.seed or 0,
        settings=settings if given - {"distance", "seed"} else None,
    )
    return deque(snapshots, maxlen=1).pop()


def _report(request: Request, found: sweeping.Sweep) -> dict[str, Any]:
    verdict, rows = found.verdict, request.matrix.rows
    assert verdict is not None
    figures = [field.name for field in fields(sweeping.SweepRow) if field.name != "centroids"]
    return {
        "features": request.matrix.features,
        "scale": request.matrix.scale,
        "distance": request.spec.settings.distance,
        "results": [{name: getattr(row, name) for name in figures} for row in found.rows],
        "elbow": found.elbow,
        "structure": verdict.structure,
        "best_k": verdict.best_k,
        "suggested_k": verdict.best_k if verdict.structure is Structure.CLEAR else None,
        "runner_up": verdict.runner_up,
        "votes": {score: verdict.votes.get(score) for score in SCORE_NAMES},
        "outliers": (rows[list(verdict.outliers)] + 1).tolist(),
        "reason": " ".join([headline(verdict), *reasons(verdict, rows)]),
    }


def _print_text(request: Request, found: sweeping.Sweep) -> None:
    verdict = found.verdict
    assert verdict is not None
    hidden = ("cost", "gap error") if request.spec.settings.distance == "euclidean" else ("gap error",)
    print(request.summary(), end="\n\n")
    print_table([shown(column) for column in sweep_table(found).columns if column.name not in hidden])
    print("\nNo clear elbow." if found.elbow is None else f"\nThe elbow is at k = {found.elbow}.")
    if votes := [f"{SCORE_NAMES[score]} {k}" for score, k in verdict.votes.items()]:
        print(f"Votes: {', '.join(votes)}.")
    best = "" if verdict.best_k is None else f"Best k: {verdict.best_k}\n"
    print(f"\n{best}{headline(verdict)}", *reasons(verdict, request.matrix.rows), sep="\n")
