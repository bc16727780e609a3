"""The small languages of option values. argparse turns their errors into a sentence."""

import csv
import math
import re
from argparse import ArgumentTypeError

import numpy as np

from core.arrays import Floats
from core.data.reading.missing_codes import parsed_codes
from core.limits import MAX_BYTES, MAX_K
from core.numeric.distances import Distance
from kmeans_gui.export.figure_style import LEAST_CM, MOST_CM, PLOT_MARKS, FigureStyle

DELIMITER_NAMES = {"tab": "\t", "space": " ", "comma": ",", "semicolon": ";"}
DECIMAL_NAMES = {"point": ".", "comma": ","}
RANGE = re.compile(r"(\d{1,9})(?:(?:\.\.|-)(\d{1,9}))?")


def whole(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise ArgumentTypeError(f"'{text}' is not a whole number") from None


def lines(text: str) -> int:
    if not 0 <= whole(text) <= MAX_BYTES:
        raise ArgumentTypeError(f"a file cannot have {text} lines")
    return whole(text)


def encoding(text: str) -> str:
    try:
        "".encode(text)
    except LookupError:
        raise ArgumentTypeError(f"'{text}' is not a known encoding") from None
    return text


def missing_codes(text: str) -> tuple[float, ...]:
    codes = () if text.lower() == "none" else parsed_codes(text)
    if codes is None:
        raise ArgumentTypeError(f"'{text}' is neither none nor a list of numbers, such as 9999,-99")
    return codes


def number(text: str) -> float:
    try:
        if math.isfinite(value := float(text)):
            return value
    except ValueError:
        pass
    raise ArgumentTypeError(f"'{text}' is not a finite number")


def distance(text: str) -> str:
    """Spelled as Settings spells it."""
    parsed = Distance.parse(text)
    return f"minkowski:{parsed.p!r}".removesuffix(".0") if parsed.name == "minkowski" else parsed.name


def delimiter(text: str) -> str:
    mark = "\t" if text == r"\t" else DELIMITER_NAMES.get(text, text)
    if len(mark) != 1 or mark.isalnum() or mark in '"\r\n':
        raise ArgumentTypeError(f"give one punctuation mark or one of {', '.join(DELIMITER_NAMES)}")
    return mark


def decimal(text: str) -> str:
    mark = DECIMAL_NAMES.get(text, text)
    if mark not in DECIMAL_NAMES.values():
        raise ArgumentTypeError("give point or comma")
    return mark


def centroids(text: str) -> Floats:
    table = [[number(cell) for cell in part.split(",")] for part in text.strip("; ").split(";")]
    if len(set(map(len, table))) > 1:
        raise ArgumentTypeError("every centroid needs the same number of coordinates, as in '1,2;3,4'")
    return np.array(table)


def span(text: str) -> range | None:
    """The numbers of "3", "2..5" or "2-5"."""
    found = RANGE.fullmatch(text.strip())
    return range(int(found[1]), int(found[2] or found[1]) + 1) if found else None


def row_spans(text: str) -> list[range]:
    """Counted from 1."""
    spans = [] if text == "none" else [span(part) for part in text.replace("，", ",").split(",")]
    if not all(spans):
        raise ArgumentTypeError(
            f"'{text}' is not a list of row numbers and rising ranges, such as 2,9,12..15"
        )
    return [each for each in spans if each]


def ks(text: str) -> list[int]:
    spans = [span(part) for part in text.split(",")]
    chosen: set[int] = set()
    for values in spans:
        if not values:
            raise ArgumentTypeError(f"'{text}' is not a rising range or a list, such as 1..10 or 2,4,8")
        if values[0] < 1 or values[-1] > MAX_K:
            raise ArgumentTypeError(f"k must be from 1 to {MAX_K}")
        chosen.update(values)
    return sorted(chosen)


def names(text: str) -> list[str]:
    """A list with commas between, and double quotes around a name that holds one."""
    try:
        return next(csv.reader([text], skipinitialspace=True))
    except csv.Error:  # a line break outside quotes
        return [text]


def name_of(mark: str, known: dict[str, str]) -> str:
    return next((name for name, named in known.items() if named == mark), mark)


def plot_size(text: str) -> FigureStyle:
    found = re.fullmatch(r"(\d+\.?\d*) ?[x×*] ?(\d+\.?\d*) ?(?:cm)?", text.lower())
    if found is None or not all(LEAST_CM <= float(side) <= MOST_CM for side in found.groups()):
        raise ArgumentTypeError(f"'{text}' is not a size such as 16x12, each from {LEAST_CM} to {MOST_CM} cm")
    return FigureStyle.in_cm(float(found[1]), float(found[2]))


def plot_marks(text: str) -> tuple[str, ...]:
    marks = tuple(text.replace(",", " ").split())
    if unknown := [mark for mark in marks if mark not in PLOT_MARKS]:
        raise ArgumentTypeError(f"'{unknown[0]}' is none of {', '.join(PLOT_MARKS)}")
    return marks
