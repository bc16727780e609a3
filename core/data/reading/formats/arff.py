"""Weka's ARFF: a header that declares each column, above comma-separated rows."""

import re

from core.data.dataset import Role
from core.data.reading.formats.identify import unsupported
from core.data.reading.layout import Layout
from core.data.reading.size import check_shape
from core.errors import InputError

LONGEST_PREAMBLE = 200_000
QUOTED = r"""'(?:[^'\\\n]|\\.)*+'|"(?:[^"\\\n]|\\.)*+\""""
RELATION = re.compile(r"^[ \t]*@relation\b", re.IGNORECASE | re.MULTILINE)
DATA = re.compile(r"^[ \t]*@data\b.*\n?", re.IGNORECASE | re.MULTILINE)
ATTRIBUTE = re.compile(rf"^[ \t]*@attribute\s+({QUOTED}|[^\s{{]+)\s*(\{{|\w+)", re.IGNORECASE | re.MULTILINE)
SPARSE = re.compile(r"(?:\s*+%.*+)*+\s*+\{")
# In a row: a quoted value, a weight at its end, or a comment.
SPECIAL = re.compile(rf"(?<![^,\s])({QUOTED})|(,?[ \t]?\{{[ \d.eE+-]+\}})(?=[ \t]*(?:%|$))|%.*", re.MULTILINE)
ESCAPES = frozendict(n="\n", r="\r", t="\t")
NUMERIC = ("numeric", "real", "integer")


def parse_arff(text: str) -> tuple[Layout, str, list[InputError]] | None:
    """If the text is ARFF: its layout, its rows as ordinary delimited text, and notes."""
    relation = RELATION.search(text, 0, LONGEST_PREAMBLE)
    data = relation and DATA.search(text, relation.end())
    if not data:
        return None
    if SPARSE.match(text, data.end()):
        raise InputError("sparse-arff", "Sparse ARFF cannot be read. Save the data as ordinary ARFF or CSV.")
    names, kinds = [], []
    for attribute in ATTRIBUTE.finditer(text, 0, data.start()):
        names.append(_unquoted(attribute[1]))
        kinds.append(attribute[2].lower())
        check_shape(0, len(names))
    if not names:
        return None
    if "relational" in kinds:
        raise unsupported("ARFF (relational)")
    numeric = tuple(at for at, kind in enumerate(kinds) if kind in NUMERIC)
    roles = {at: Role.TEXT for at in range(len(names)) if at not in numeric}
    nominal = [at for at, kind in enumerate(kinds) if kind == "{"]
    named = [at for at in nominal if names[at].lower() == "class"]
    if named or kinds[-1] == "{":
        roles[(named or nominal)[-1]] = Role.CLASS
    return Layout(len(names), numeric, 0, header=names, roles=roles), *_plain_rows(text[data.end() :])


def _plain_rows(rows: str) -> tuple[str, list[InputError]]:
    notes: list[InputError] = []

    def plain(special: re.Match[str]) -> str:
        if special[2] and not notes:
            notes.append(InputError("weights", "The rows' weights are not used: every row counts once."))
        return '"{}"'.format(_unquoted(special[1]).replace('"', '""')) if special[1] else ""

    return SPECIAL.sub(plain, rows) if any(mark in rows for mark in "'\"{%") else rows, notes


def _unquoted(value: str) -> str:
    if len(value) < 2 or value[0] not in "'\"" or value[0] != value[-1]:
        return value
    return re.sub(r"\\(.)", lambda escape: ESCAPES.get(escape[1], escape[1]), value[1:-1])
