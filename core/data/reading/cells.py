"""What a single cell says: a number as people spell it, a gap, or a word."""

import math
import re
import unicodedata

LONGEST_NUMBER = 400
GAP = re.compile(
    r"|[-–—_.?*/…]+|n\.?/?[ad]\.?|[+-]?nan|null|none|nil|missing|<na>|\\n|缺失|[无無空]|[暂暫][无無]"
    r"|#(n/a|div/0!|value!|ref!|num!|name\?|null!)",
    re.IGNORECASE,
)
INFINITY = re.compile(r"\s*[+-]?(inf|infinity|∞)\s*", re.IGNORECASE)
CURRENCY = r"(?:US|NT|HK|[RAC])?\$|[€£¥₹₩₽₺₫฿]|USD|EUR|GBP|CNY|RMB|JPY|CHF"
UNIT = (
    rf"{CURRENCY}|[%‰]|°[CF]?|[kcm]?m[23]?|[km]?g|m[lL]|lbs?|ms|min|kr|zł"
    r"|[美日欧歐]?元|[块塊岁歲分人次个個件天斤克吨噸米度]|公[斤里分]|千[克米]|[厘毫]米|平方?米|小[时時]|分[钟鐘]"
)
MULTIPLES = {"万": 4, "萬": 4, "亿": 8, "億": 8}  # as powers of ten
AFFIXED = re.compile(
    rf"(?P<sign>[+-]?) ?(?P<before>{CURRENCY})? ?(?P<late_sign>[+-]?)(?P<digits>[\d.,](?:[\d.,' ]*[\d.])?)"
    rf"(?P<exponent>[eEdD][+-]\d+|[eE]\d+)? ?(?P<multiple>[{''.join(MULTIPLES)}])?(?P<after>{UNIT})?",
    re.ASCII,
)
# Thousands go in threes, or in twos above the first three as in India.
DIGITS = {
    mark: re.compile(
        rf"(\d*|[1-9]\d{{0,2}}(?:[{group}' ]\d{{3}})+|[1-9]\d?(?:,\d\d)+{group}\d{{3}})(?:[{mark}](\d*))?"
    )
    for mark, group in (".,", ",.")
}
PLAIN = {mark: re.compile(rf"-?\d{{1,20}}([{mark}]\d+)?", re.ASCII) for mark in ".,"}
SIGNS = str.maketrans("−–’。", "--'.")


def tidy(cell: str) -> str:
    """Without padding, invisible marks or full-width forms."""
    if not cell.isascii():
        cell = unicodedata.normalize("NFKC", cell).strip("\ufeff\u200b\u200e\u200f")
    return cell.strip()


def is_gap(cell: str) -> bool:
    return GAP.fullmatch(tidy(cell)) is not None


def quantity(cell: str, decimal: str) -> tuple[float, str] | None:
    """The finite number that a cell spells with this decimal mark, and its unit."""
    if len(cell) > LONGEST_NUMBER:
        return None
    if PLAIN[decimal].fullmatch(cell):
        return float(cell.replace(",", ".")), ""
    cell = tidy(cell).translate(SIGNS).removeprefix("'")
    if cell.startswith("(") and cell.endswith(")"):  # an accountant's minus
        cell = "-" + cell[1:-1]
    elif cell.endswith("-"):
        cell = "-" + cell[:-1]
    parts = AFFIXED.fullmatch(cell)
    digits = parts and DIGITS[decimal].fullmatch(parts["digits"])
    if not parts or not digits or not any(digits.groups()) or (parts["sign"] and parts["late_sign"]):
        return None
    whole = re.sub(r"\D", "", digits[1])
    power = int((parts["exponent"] or "e0")[1:]) + MULTIPLES.get(parts["multiple"], 0)
    number = float(f"{parts['sign']}{parts['late_sign']}{whole}.{digits[2] or ''}e{power}")
    return (number, parts["before"] or parts["after"] or "") if math.isfinite(number) else None


def is_number(cell: str) -> bool:
    """With either decimal mark."""
    return bool(quantity(cell, ".") or quantity(cell, ","))


def is_word(cell: str) -> bool:
    return not (is_number(cell) or is_gap(cell) or INFINITY.fullmatch(cell))


def excerpt(text: str) -> str:
    """Short enough to quote in a message."""
    text = " ".join(text[:200].split())
    return text if len(text) <= 40 else text[:39] + "…"
