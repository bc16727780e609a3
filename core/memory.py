"""How much memory immutable values hold, so that what is kept for undo can be bounded."""

from collections.abc import Iterator
from dataclasses import is_dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

INLINE_TEXT_BYTES = 15  # NumPy keeps longer strings outside the array
SAMPLED_CELLS = 64


def bytes_held(value: object, beyond: object = None) -> int:
    """Of the arrays in `value`, through dataclasses, tuples and lists, that `beyond` does not share."""
    own = {id(array): array for array in _arrays(value)}
    for array in _arrays(beyond):
        own.pop(id(array), None)
    return sum(map(_size, own.values()))


def _arrays(value: object) -> Iterator[NDArray[Any]]:
    if isinstance(value, np.ndarray):
        yield value.base if isinstance(value.base, np.ndarray) else value  # a view keeps the whole alive
    elif isinstance(value, tuple | list):
        for part in value:
            yield from _arrays(part)
    elif is_dataclass(value) and not isinstance(value, type):
        for name in value.__dataclass_fields__:
            yield from _arrays(getattr(value, name))


def _size(array: NDArray[Any]) -> int:
    if not (isinstance(array.dtype, np.dtypes.StringDType) and array.size):
        return array.nbytes
    places = np.linspace(0, array.size - 1, min(SAMPLED_CELLS, array.size)).astype(int)
    lengths = [len(cell.encode()) for cell in array[np.unravel_index(places, array.shape)].tolist()]
    return array.nbytes + sum(n for n in lengths if n > INLINE_TEXT_BYTES) * array.size // len(lengths)
