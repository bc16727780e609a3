"""Where the open table came from, so that it can be read again another way."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

from core.data.reading import Reading, ReadOptions, read_file, read_text


@dataclass(frozen=True, eq=False)
class Source:
    origin: Path | str  # a file, or pasted text
    options: ReadOptions = field(default_factory=ReadOptions)  # only what the user overrode
    reading: Reading | None = None  # None until it has been read successfully

    @property
    def path(self) -> Path | None:
        return self.origin if isinstance(self.origin, Path) else None

    def read(self, options: ReadOptions) -> Self:
        """Slow on large tables: call it in a worker."""
        if isinstance(self.origin, Path):
            return replace(self, options=options, reading=read_file(self.origin, options))
        return replace(self, options=options, reading=read_text(self.origin, options))
