"""Formats whose header declares each column's type: Weka's ARFF and Orange's .tab."""

import re
from dataclasses import replace

from core.data.dataset import Role
from core.data.reading.layout import Layout, Row
from core.data.reading.size import check_shape
from core.errors import InputError

ARFF_START = re.compile(r"(?:\s*+%.*+)*+\s*+@relation\b", re.IGNORECASE)
ARFF_DATA = re.compile(r"^[ \t]*@data\b.*\n?", re.IGNORECASE | re.MULTILINE)
ARFF_ATTRIBUTE = re.compile(
    r"""^[ \t]*@attribute\s+(?:'(.*?)'|"(.*?)"|([^\s{]+))\s*(\S)""", re.I | re.MULTILINE
)
ARFF_SPARSE = re.compile(r"(?:\s*+%.*+)*+\s*+\{")
ORANGE_TYPE = re.compile(r"|c|continuous|d|discrete|s|string|text|t|time|\S+( \S+)+")
ORANGE_FLAG = re.compile(r"(?:(?:class|c|meta|m|ignore|i|weight|w|\S+=\S*)(?: +|$))*")


def arff_layout(text: str) -> tuple[Layout, int] | None:
    """The layout and the position where the data begins, if the text is ARFF."""
    data = ARFF_START.match(text) and ARFF_DATA.search(text)
    if not data:
        return None
    if ARFF_SPARSE.match(text, data.end()):
        raise InputError("sparse-arff", "Sparse ARFF cannot be read. Save the data as ordinary ARFF or CSV.")
    names, kinds = [], []
    for attribute in ARFF_ATTRIBUTE.finditer(text, 0, data.start()):
        names.append(attribute[1] or attribute[2] or attribute[3] or "")
        kinds.append(attribute[4].lower())
        check_shape(0, len(names))
    if not names:
        return None
    numeric = tuple(at for at, kind in enumerate(kinds) if kind in "nri")  # numeric, real, integer
    roles = {at: Role.TEXT for at in range(len(names)) if at not in numeric}
    nominal = [at for at, kind in enumerate(kinds) if kind == "{"]
    named = [at for at in nominal if names[at].lower() == "class"]
    if named or kinds[-1] == "{":
        roles[(named or nominal)[-1]] = Role.CLASS
    return Layout(len(names), numeric, 0, header=names, roles=roles), data.end()


def with_orange_header(layout: Layout, head: list[Row]) -> Layout:
    """Orange follows the names with a line of types and a line of flags."""
    if len(head) < 4 or not len(head[0]) == len(head[1]) >= len(head[2]):
        return layout
    types, flags = ([cell.strip() for cell in row] for row in head[1:3])
    if not {"c", "continuous"} & set(types) or not all(map(ORANGE_TYPE.fullmatch, types)):
        return layout
    if not all(map(ORANGE_FLAG.fullmatch, flags)):
        return layout
    roles = {}
    for at, kind in enumerate(types):
        words = set(flags[at].split() if at < len(flags) else ())
        if words & {"class", "c"}:
            roles[at] = Role.IGNORED if kind in ("c", "continuous") else Role.CLASS
        elif words & {"ignore", "i", "weight", "w"}:
            roles[at] = Role.IGNORED
        elif words & {"meta", "m"} or kind not in ("", "c", "continuous"):
            roles[at] = Role.TEXT
    return replace(layout, width=len(types), start=3, skip=0, header=head[0], roles=roles)
