"""The marks that a CSV file is written with."""

from dataclasses import dataclass

CSV_DELIMITERS = (",", ";", "|")


@dataclass(frozen=True)
class Dialect:
    delimiter: str = ","
    decimal: str = "."

    def __post_init__(self) -> None:
        if self.delimiter not in (*CSV_DELIMITERS, "\t") or self.decimal not in (".", ","):
            raise ValueError(self)
