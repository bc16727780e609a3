"""Points and values as books and Python print them, rewritten as lines of cells."""

import re
import unicodedata
from itertools import zip_longest

from core.data.reading.size import check_shape
from core.progress import checkpoint

LONGEST_LEAD = 1_000  # characters of an exercise's wording before its first point
BLOCK_POINTS = 4_096
LONGEST_LABELLED = 1_000_000
OPENING, CLOSING = r"[(\[{（［｛【]", r"[)\]}）］｝】]"
NUMBERS = r"[\d\s.,;，；、．eE+\-−–－]"
POINT = re.compile(rf"{OPENING}(?=\D{{0,9}}\d)({NUMBERS}++){CLOSING}")
# What parts two points: punctuation, at most a word such as "and", and the second point's name.
BETWEEN = re.compile(r"[\W_]*+(?:[^\W\d]++[\W_]++)?(?:[^\W\d]\w*+|\d++(?=\s*[=:.)]))?[\W_]*+")
# Chinese puts no space before a name, so a Latin one is looked for first.
NAMES = re.compile(r"(?<![A-Za-zÀ-ž])([A-Za-z][A-Za-z\d_]*+'*)[\s=:]*+$"), re.compile(r"(\w++)[\s=:]*+$")
LABEL_COLON = re.compile(r"^([^\W\d]\w*+) *+[:：](?=[\d .eE+-]++([,，\t;])[\d .,，\t;eE+-]++$)", re.MULTILINE)
# One line such as "D = {2, 4 and 10}." or "2、4、10。".
VALUES = re.compile(
    rf"\s*+(?:[^=:：\n]{{1,200}}[=:：])?\s*+{OPENING}?({NUMBERS}+?)"
    rf"(?:[^\W\d]{{1,4}} ?([\d.+\-−]+?))?{CLOSING}?[.。]?\s*+"
)
# The same within a sentence, as in "Cluster 2, 4, 10 and 12 into two groups".
VALUE = r"[-−]?\d++(?:\.\d++)?"
AND = r"(?:and|und|et|ve|dan|và|[yeiи&和与與及と])"  # other words may lead to k, as "into 2" does
LISTED = re.compile(rf"(?<![A-Za-z\d.])({VALUE}(?: ?[,，;；、] ?{VALUE}){{2,}}+)(?:,? ?{AND} ?({VALUE}))?")


def as_lines(text: str) -> str:
    """The same text if it is no such list."""
    if (points := _points(text)) is not None:
        return "\n".join(map("\t".join, points))
    if len(text) > LONGEST_LABELLED:
        return text
    if "\n" not in text.strip() and len(text) < LONGEST_LEAD and (line := _listed_values(text)):
        values = _coordinates(" ".join(filter(None, line.groups())))
        if len(values) > 2 and "\t" not in text:
            return "\t".join(values)
    parted, labels = LABEL_COLON.subn(r"\1\2", text)  # as in "A: 1, 2"
    return parted if 2 * labels > text.strip().count("\n") + 1 else text


def _listed_values(line: str) -> re.Match[str] | None:
    """A word that is a cell of its own names the values; one that touches them is an exercise's wording."""
    if whole := VALUES.fullmatch(line):
        return whole
    if len(lists := list(LISTED.finditer(line))) != 1:
        return None
    before, after = line[: lists[0].start()].rstrip(), line[lists[0].end() :].lstrip()
    return lists[0] if before[-1:].isalpha() or after[:1].isalpha() else None


def _points(text: str) -> list[list[str]] | None:
    if not POINT.search(text, 0, LONGEST_LEAD) and not re.match(rf"[^\n\d]{{0,40}}{OPENING}", text):
        return None
    names: list[str] = []
    points: list[list[str]] = []
    lead, at = "", 0
    for point in POINT.finditer(text):
        before = unicodedata.normalize("NFKC", text[at : point.start()])
        if len(before) > LONGEST_LEAD or (points and not BETWEEN.fullmatch(before)):
            return None
        line = before[-40:].rpartition("\n")[2]
        name = NAMES[0].search(line) or NAMES[1].search(line)
        names.append(name[1] if name else "")
        if not points:
            lead = before.rstrip(" =:").removesuffix(names[0])
        points += _matrix_rows(point[1]) if not points else [_coordinates(point[1])]
        at = point.end()
        if len(points) == BLOCK_POINTS:  # it is a list, so the rest can be counted
            check_shape(text.count(point[0][-1]) - 1, len(points[0]))
        if len(points) % BLOCK_POINTS == 0:
            checkpoint()
    # Brackets also occur in tables, whose other numbers must not be lost.
    wording = lead + text[at : at + LONGEST_LEAD]
    is_set = len(names) == 1 and len(points[0]) > 2 and "\n" not in wording.strip()
    other_numbers = len(re.findall(r"(?<![A-Za-z\d])\d+", wording))
    if len(text) - at > LONGEST_LEAD or other_numbers >= len(points) + is_set:
        return None
    if is_set or len(names) != len(points) or not all(names):
        return points if len(points[0]) > 1 else None  # (12) is an accountant's -12
    rows = [[name, *point] for name, point in zip(names, points, strict=True)]
    if "".join(names).lower() in ("xy", "xyz") and len(points[0]) > len(points):  # x = [...], y = [...]
        return [list(row) for row in zip_longest(*rows, fillvalue="")]
    return rows


def _matrix_rows(numbers: str) -> list[list[str]]:
    """MATLAB's [1 2; 3 4] is several points; anything else is one."""
    rows = [row for row in numbers.split(";") if row.strip()]
    is_matrix = len(rows) > 1 and all(re.search(r"[\d.],?\s+[-+.\d]", row) for row in rows)
    return [row.replace(",", " ").split() for row in rows] if is_matrix else [_coordinates(numbers)]


def _coordinates(numbers: str) -> list[str]:
    """Semicolons, or else spaces, part numbers that have decimal commas."""
    if not numbers.isascii():
        numbers = unicodedata.normalize("NFKC", numbers).replace("、", ", ")
    if ";" in numbers:
        return [number.strip() for number in numbers.split(";") if number.strip()]
    spaced = numbers.split()
    has_decimal_commas = len(spaced) > 2 and "." not in numbers and not re.search(r",\s|\s,|,\d+,", numbers)
    return spaced if has_decimal_commas else numbers.replace(",", " ").split()
