"""Headers that say what their columns are: Orange's, and a Qualtrics survey's."""

import re
from dataclasses import replace

from core.data.dataset import Role
from core.data.reading.layout import Layout, Row

ORANGE_NUMERIC = frozenset({"c", "continuous", "n", "numeric"})
ORANGE_TYPES = ORANGE_NUMERIC | {"d", "discrete", "categorical", "s", "string", "text", "t", "time"}
ORANGE_VALUES = re.compile(r"\S+( \S+)+")  # a discrete column may list them instead
ORANGE_FLAGS = re.compile(r"(?:(?:class|c|meta|m|ignore|i|weight|w|(?:\\ |[^\s=])+=(?:\\ |\S)*+)(?: +|$))*")
ORANGE_PREFIX = re.compile(r"(?=\w)([cimw]*)([CNDST]?)([cimw]*)#(.+)")  # flags and type, as in cD#kind
QUALTRICS = re.compile(
    r"(Start|End|Recorded)Date|Status|IPAddress|Progress|Duration \(in seconds\)|Finished|ResponseI[dD]"
    r"|ResponseSet|Recipient\w+|External(Data)?Reference|Location(Latitude|Longitude|Accuracy)"
    r"|DistributionChannel|UserLanguage|Q_[A-Z]\w+|.+_((First|Last) Click|Page Submit|Click Count)"
)
QUALTRICS_IMPORT = '{"ImportId"'


def with_declared_header(layout: Layout, head: list[Row]) -> Layout:
    return _qualtrics(layout, head) or _orange_lines(layout, head) or _orange_prefixes(layout) or layout


def _qualtrics(layout: Layout, head: list[Row]) -> Layout | None:
    """Short names, then perhaps the questions, then perhaps a line of JSON."""
    codes = head[0]
    own = [at for at, code in enumerate(codes) if QUALTRICS.fullmatch(code)]
    if len(own) < 4 or not {"ResponseId", "ResponseID", "Duration (in seconds)"} & set(codes):
        return None
    names, start = codes, 1
    for row in head[1:3]:
        if len(row) == len(codes) and row[0].startswith(QUALTRICS_IMPORT):
            start += 1
        elif len(row) == len(codes) and start == 1 and not any(map(str.isdigit, row[own[0]])):
            names, start = row, 2
    roles = {at: Role.ID if codes[at].lower() == "responseid" else Role.IGNORED for at in own}
    return replace(layout, width=len(codes), start=start, skip=0, header=names, roles=roles)


def _orange_lines(layout: Layout, head: list[Row]) -> Layout | None:
    """The names, a line of types and a line of flags."""
    if len(head) < 4 or not len(head[0]) == len(head[1]) >= len(head[2]):
        return None
    types, flags = ([cell.strip() for cell in row] for row in head[1:3])
    if not all(not kind or kind in ORANGE_TYPES or ORANGE_VALUES.fullmatch(kind) for kind in types):
        return None
    if not all(map(ORANGE_FLAGS.fullmatch, flags)) or not (ORANGE_TYPES & set(types) or any(flags)):
        return None
    flags += [""] * (len(types) - len(flags))
    roles = _orange_roles([(kind, flag.split()) for kind, flag in zip(types, flags, strict=True)])
    return replace(layout, width=len(types), start=3, skip=0, header=head[0], roles=roles)


def _orange_prefixes(layout: Layout) -> Layout | None:
    header = layout.header or []
    found = [ORANGE_PREFIX.fullmatch(name) for name in header]
    if not any(found):
        return None
    roles = _orange_roles(
        [(part[2].lower(), list(part[1] + part[3])) if part else ("", []) for part in found]
    )
    names = [part[4] if part else name for part, name in zip(found, header, strict=True)]
    return replace(layout, header=names, roles=roles)


def _orange_roles(columns: list[tuple[str, list[str]]]) -> dict[int, Role]:
    """From each column's type and flags."""
    roles = {}
    for at, (kind, flags) in enumerate(columns):
        if {"ignore", "i", "weight", "w"} & set(flags):
            roles[at] = Role.IGNORED
        elif {"class", "c"} & set(flags):
            roles[at] = Role.IGNORED if kind in ORANGE_NUMERIC else Role.CLASS
        elif {"meta", "m"} & set(flags) or (kind and kind not in ORANGE_NUMERIC):
            roles[at] = Role.TEXT
    return roles
