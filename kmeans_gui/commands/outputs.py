"""Where results go, checked before any long work."""

import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from core.data.dataset import Dataset
from core.export import check_table_name, write_table
from core.export.delimited import text_blocks
from kmeans_gui.commands.arguments import STANDARD_STREAM, UsageError


def check_outputs(
    arguments: Namespace, inputs: Sequence[str], tables: Sequence[str], figure: Path | None = None
) -> None:
    if inputs.count(STANDARD_STREAM) > 1:
        raise UsageError("Only one table can come from standard input.")
    if tables.count(STANDARD_STREAM) + arguments.json > 1:
        raise UsageError("Only one table, or the JSON, can go to standard output.")
    paths = [Path(table) for table in tables if table != STANDARD_STREAM]
    for path in paths:
        check_table_name(path)
    if len({os.path.normcase(os.path.realpath(path)) for path in paths}) < len(paths):
        raise UsageError(f"Two outputs have the same name, {paths[-1]}.")
    for path in paths if figure is None else [*paths, figure]:
        if not arguments.force and any(_is_same_file(file, path) for file in inputs):
            raise UsageError(f"{path} is also the input; choose another name, or add --force to replace it.")


def _is_same_file(file: str, path: Path) -> bool:
    try:
        source = os.fstat(sys.stdin.fileno()) if file == STANDARD_STREAM else Path(file).stat()
        return os.path.samestat(source, path.stat())
    except OSError:
        return False


def send_table(target: str, dataset: Dataset) -> None:
    if target != STANDARD_STREAM:
        write_table(Path(target), dataset)
        return
    for block in text_blocks(dataset, "\t"):
        sys.stdout.buffer.write(block.encode())
