"""Where results go, checked before any long work."""

import os
import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from core.data.dataset import Dataset
from core.export.delimited import text_blocks
from kmeans_gui.commands.arguments import STANDARD_STREAM, UsageError
from kmeans_gui.export.catalogue import EXPORTS, Export


def checked_outputs(arguments: Namespace, *inputs: str | None) -> dict[Export, str]:
    """The exports that were asked for, each with its file name."""
    outputs = {each: name for each in EXPORTS if (name := vars(arguments).get(each.dest)) is not None}
    tables = [target for export, target in outputs.items() if export.is_table]
    if inputs.count(STANDARD_STREAM) > 1:
        raise UsageError("Only one table can come from standard input.")
    if tables.count(STANDARD_STREAM) + arguments.json > 1:
        raise UsageError("Only one table, or the JSON, can go to standard output.")
    for export, target in outputs.items():
        if (
            not (export.is_table and target == STANDARD_STREAM)
            and Path(target).suffix.lower() not in export.kinds
        ):
            *others, last = export.kinds
            raise UsageError(f"The name {Path(target).name} must end in {', '.join(others)} or {last}.")
    paths = [Path(target) for target in outputs.values() if target != STANDARD_STREAM]
    if len({os.path.normcase(os.path.realpath(path)) for path in paths}) < len(paths):
        raise UsageError(f"Two outputs have the same name, {paths[-1]}.")
    for path in paths:
        if not arguments.force and any(_is_same_file(file, path) for file in inputs if file):
            raise UsageError(f"{path} is also the input; choose another name, or add --force to replace it.")
    return outputs


def _is_same_file(file: str, path: Path) -> bool:
    try:
        source = os.fstat(sys.stdin.fileno()) if file == STANDARD_STREAM else Path(file).stat()
        return os.path.samestat(source, path.stat())
    except OSError:
        return False


def send(export: Export, target: str, built: Any, source: Dataset) -> None:
    if target == STANDARD_STREAM and export.is_table:
        sys.stdout.buffer.writelines(block.encode() for block in text_blocks(built))
    else:
        export.save(Path(target), built, source)
