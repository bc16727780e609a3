"""`kmeans-gui fit`: one clustering, and the files made from it."""

import math
from argparse import Namespace
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from core.clustering.algorithms.registry import distance_for, record_for
from core.clustering.spec import Start
from core.data.dataset import Dataset
from core.data.reading import Reading
from core.data.row_names import find_rows
from core.errors import InputError
from core.homework.notation import Notation, can_square
from core.homework.sizes import WORKED
from core.project import load_project
from core.table_clustering import assign_rows, check_matrix, start_classes
from kmeans_gui.commands.arguments import CLASS_MEANS, PROGRAM, STANDARD_STREAM, UsageError, installed_version
from kmeans_gui.commands.fit_report import fit_json, print_fit
from kmeans_gui.commands.fitted import fitted
from kmeans_gui.commands.outputs import checked_outputs, send
from kmeans_gui.commands.printing import print_json
from kmeans_gui.commands.reproduce import command_line
from kmeans_gui.commands.request import Request, is_project, note_unused_options, open_job, read_table
from kmeans_gui.export.finished_run import FinishedRun
lazy from core.export.repainting import check_repaintable
lazy from core.export.report.findings import Provenance
lazy from kmeans_gui.export.headless import use_language
lazy from kmeans_gui.export.report import provenance_of


def fit(arguments: Namespace, notes: list[str]) -> None:
    if (arguments.export_rows or "").lower().endswith(".png") and arguments.export_picture is None:
        arguments.export_rows, arguments.export_picture = None, arguments.export_rows
    if arguments.export_rows is None and arguments.assign is not None and not arguments.json:
        arguments.export_rows = STANDARD_STREAM
    outputs = checked_outputs(arguments, arguments.file, arguments.assign)
    request = fit_request(arguments, notes)
    if arguments.export_picture is not None:
        check_repaintable(request.spec.dataset)
    notation = _notation(request, arguments, notes)
    other = None if arguments.assign is None else _other_table(arguments, request, notes)
    found = fitted(request)
    assigned = None if other is None else assign_rows(found.clustering, other)
    stability = found.clustering.stability() if arguments.stability or arguments.export_report else None
    run = FinishedRun(
        found.clustering,
        lambda: found.scores,
        found.steps,
        lambda: stability or found.clustering.stability(),
        lambda: _provenance(request, arguments),
        notation=notation,
        plot_style=replace(arguments.plot_size, monochrome=arguments.black_and_white),
        plot_marks=arguments.plot_with,
    )
    if arguments.language is not None:
        use_language(arguments.language)
    # Tables last: a refused figure then leaves nothing half done.
    for export in sorted(outputs, key=lambda export: export.is_table):
        if export.name != "rows":
            built = export.build(run)
        else:
            built = _in_file_order(export.build(run), request.original) if assigned is None else assigned
        send(export, outputs[export], built, request.original)
    if arguments.json:
        report = fit_json(found, stability)
        if assigned is not None and other is not None:
            report["assigned"] = _cluster_numbers(assigned, other)
        print_json(request.about_table() | report)
    elif STANDARD_STREAM not in outputs.values():
        print_fit(request, found, stability)


def fit_request(arguments: Namespace, notes: list[str]) -> Request:
    request = open_job(arguments, notes)
    check_matrix(request.spec, request.matrix)
    request = _with_start(request, arguments)
    note_unused_options(request.spec, arguments, notes)
    return request


def _notation(request: Request, arguments: Namespace, notes: list[str]) -> Notation:
    distance = distance_for(request.spec.settings)
    if arguments.export_worked is None:
        given = (name for name in ("decimals", "squared") if getattr(arguments, name) is not None)
        notes += (f"--{name} has no effect without --worked." for name in given)
    else:
        WORKED.check(request.spec, request.matrix)
        if arguments.squared and not can_square(distance):
            notes.append("--squared has no effect, because this run's cost is no sum of squares.")
    return Notation(arguments.decimals, bool(arguments.squared))


def _provenance(request: Request, arguments: Namespace) -> Provenance:
    reading = request.source if isinstance(request.source, Reading) else None
    command = ""
    with suppress(InputError):  # a word that Windows cannot quote
        command = command_line([PROGRAM, *arguments.words])
    name = "stdin" if arguments.file == STANDARD_STREAM else Path(arguments.file).name
    return provenance_of(name, f"{PROGRAM} {installed_version()}", reading, command)


def _with_start(request: Request, arguments: Namespace) -> Request:
    """A given start implies k. A project's own start yields to options that it would contradict."""
    spec, start = request.spec, _given_start(arguments, request.spec.dataset)
    if start is not None:
        k = _clusters_of(start, request)
        if arguments.k not in (None, k):
            raise UsageError(
                f"The start has {k} centroids but -k is {arguments.k}; leave -k out or match them."
            )
        return replace(request, spec=replace(spec, start=start, settings=replace(spec.settings, k=k)))
    if request.project is None:
        if arguments.k is None:
            raise UsageError("Give the number of clusters with -k; 'kmeans-gui sweep' suggests one.")
    elif (
        arguments.init is not None
        or not record_for(spec.settings).takes_start
        or spec.settings.k != request.project.spec.settings.k
    ):
        return replace(request, spec=replace(spec, start=None))
    return request


def _given_start(arguments: Namespace, dataset: Dataset) -> Start | None:
    if arguments.init == CLASS_MEANS:
        return Start(class_means=True)
    if arguments.init_rows is None and arguments.init_centroids is None:
        return None
    if arguments.init_rows is None:
        return Start(centroids=arguments.init_centroids)
    if not (rows := find_rows(dataset, arguments.init_rows)):
        raise UsageError("Give --init-rows some row numbers or names, such as 6,12,24 or A1,B1.")
    return Start(rows)


def _clusters_of(start: Start, request: Request) -> int:
    if start.rows is not None:
        return len(start.rows)
    if start.centroids is not None:
        return len(start.centroids)
    return len(start_classes(request.spec.dataset, request.matrix.rows)[0])


def _other_table(arguments: Namespace, request: Request, notes: list[str]) -> Dataset:
    if is_project(arguments.assign):
        return load_project(Path(arguments.assign)).spec.dataset
    if arguments.transpose is None and len(request.spec.dataset.features) > 1:
        arguments = Namespace(**vars(arguments) | {"transpose": False})  # one line of values is one new row
    reading = read_table(arguments.assign, arguments)
    notes += (f"{arguments.assign}: {note}" for note in reading.notes)
    return reading.dataset


def _in_file_order(labelled: Dataset, original: Dataset) -> Dataset:
    return replace(labelled, columns=original.columns + labelled.columns[len(original.columns) :])


def _cluster_numbers(assigned: Dataset, other: Dataset) -> list[int | None]:
    numbers = assigned.columns[len(other.columns)].numbers
    assert numbers is not None
    return [None if math.isnan(number) else int(number) for number in numbers.tolist()]
