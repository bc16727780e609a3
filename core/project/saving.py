"""Writing a project. Nothing is compressed, because autosaving must be quick."""

from dataclasses import asdict
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from core.clustering.algorithms.registry import SETTINGS
from core.clustering.spec import Identity, Start
from core.data.atomic import atomic_write
from core.data.dataset import Column, Dataset
from core.data.preparation.choices import Preparation
from core.project.archive import Folder, check_size, write_array, write_manifest, write_texts
from core.project.consistency import check_project
from core.project.contents import FORMAT, VERSION, Project, StoredResult


def save_project(path: Path, project: Project) -> None:
    """A project whose parts contradict each other is a ValueError: it could not be opened again."""
    check_project(project)
    with atomic_write(path) as file, ZipFile(file, "w") as archive:
        manifest = {
            "format": FORMAT,
            "version": VERSION,
            **_table(Folder(archive), project.spec.dataset),
            **_work(Folder(archive), project),
            "pins": [_pin(archive, slot, pin, project.spec.dataset) for slot, pin in project.pins.items()],
        }
        write_manifest(archive, manifest)
        check_size(archive)


def _table(archive: Folder, dataset: Dataset) -> dict[str, Any]:
    write_array(archive, "keys.i64", dataset.keys)
    if dataset.bitmap is not None:
        with archive.open("picture", "w") as member:
            member.write(dataset.bitmap.file)
    return {
        "rows": len(dataset),
        "drawn": bool(dataset.drawn),
        "picture": dataset.bitmap is not None,
        "dialect": dataset.dialect and asdict(dataset.dialect),
        "columns": [_column(archive, at, column) for at, column in enumerate(dataset.columns)],
    }


def _work(archive: Folder, project: Project) -> dict[str, Any]:
    spec = project.spec
    return {
        "settings": {name: spec.settings.value(name) for name in SETTINGS},
        **_preparation(archive, spec.preparation),
        "start": spec.start and _start(archive, spec.start),
        "result": project.result and _result(archive, project.result),
        "identities": [_identity(archive, at, each) for at, each in enumerate(project.identities)],
        "view": project.view,
    }


def _pin(archive: ZipFile, slot: int, pin: Project, shared: Dataset) -> dict[str, Any]:
    folder, dataset = Folder(archive, f"pins/{slot}/"), pin.spec.dataset
    return {
        "slot": slot,
        "table": None if dataset is shared else _table(folder, dataset),
        **_work(folder, pin),
    }


def _preparation(archive: Folder, preparation: Preparation) -> dict[str, Any]:
    if preparation.excluded:
        write_array(archive, "excluded.i64", preparation.excluded.keys)
    return vars(preparation) | {
        "transforms": dict(preparation.transforms),
        "excluded": len(preparation.excluded),
    }


def _column(archive: Folder, at: int, column: Column) -> dict[str, Any]:
    if column.numbers is not None:
        write_array(archive, f"columns/{at}.f64", column.numbers)
    if column.cells is not None:
        write_texts(archive, f"columns/{at}.text", column.cells)
    return {
        "name": column.name,
        "role": column.role,
        "numbers": column.numbers is not None,
        "cells": column.cells is not None,
        "cell_format": column.cell_format,
    }


def _start(archive: Folder, start: Start) -> dict[str, Any]:
    if start.rows is not None:
        return {"kind": "rows", "rows": [int(row) for row in start.rows]}
    if start.centroids is not None:
        write_array(archive, "start.f64", start.centroids)
        return {"kind": "centroids", "count": len(start.centroids), "features": start.centroids.shape[1]}
    return {"kind": "class-means"}


def _result(archive: Folder, result: StoredResult) -> dict[str, Any]:
    write_array(archive, "result/centroids.f64", result.centroids)
    write_array(archive, "result/labels.i16", result.labels)
    if result.start_centroids is not None:
        write_array(archive, "result/start.f64", result.start_centroids)
    return {
        "clusters": len(result.centroids),
        "points": len(result.labels),
        "start_clusters": None if result.start_centroids is None else len(result.start_centroids),
        "cost": float(result.cost),
        "iterations": int(result.iterations),
        "stop": result.stop,
        "costs": [None if cost is None else float(cost) for cost in result.costs],
        "nearest": bool(result.nearest),
        "identities": [int(at) for at in result.cluster_identities],
    }


def _identity(archive: Folder, at: int, identity: Identity) -> dict[str, Any]:
    write_array(archive, f"identities/{at}.i64", identity.keys)
    return {
        "colour": int(identity.colour),
        "name": identity.name,
        "rows": len(identity.keys),
        "newest_key": None if identity.newest_key is None else int(identity.newest_key),
    }
