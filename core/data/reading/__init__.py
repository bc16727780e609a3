"""Reads tables as people save them. docs/files.md states the rules."""

from core.data.reading.options import DELIMITERS, ENCODINGS, Reading, ReadOptions
from core.data.reading.reader import read_bytes, read_file, read_text, sheet_names
from core.data.reading.roles import with_role

__all__ = [
    "DELIMITERS",
    "ENCODINGS",
    "ReadOptions",
    "Reading",
    "read_bytes",
    "read_file",
    "read_text",
    "sheet_names",
    "with_role",
]
