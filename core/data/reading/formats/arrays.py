"""Formats that store typed columns instead of text: NumPy, MATLAB and SPSS."""

import io
import math
import struct
import zlib
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import numpy as np
from numpy.typing import NDArray
lazy import mat4py
lazy import pyreadstat

from core.data.dataset import TEXT, Role
from core.data.reading.formats.identify import Format, damaged, library_errors, unsupported
from core.data.reading.layout import no_rows
from core.data.reading.size import check_bytes, check_shape
from core.errors import InputError
from core.progress import checkpoint

MAT_HEADER = 128
MAT_COMPRESSED = 15
MAT_NUMERIC = range(6, 16)  # array classes, from double to uint64


@dataclass(frozen=True, eq=False)
class TypedColumns:
    headings: list[str]  # empty where the file has none
    columns: list[NDArray[Any]]  # of numbers or of text
    roles: dict[int, Role] = field(default_factory=dict)


def read_npy(data: bytes, transpose: bool) -> TypedColumns:
    file, npy = io.BytesIO(data), np.lib.format
    with library_errors(Format.NUMPY, "NumPy"):
        is_first_version = npy.read_magic(file) == (1, 0)
        shape, _, kind = (npy.read_array_header_1_0 if is_first_version else npy.read_array_header_2_0)(file)
        if kind.hasobject:
            raise unsupported("Python pickle")
        _check_dimensions(shape, transpose)
        if math.prod(shape) * kind.itemsize > len(data) - file.tell():
            raise damaged()
        array = np.load(io.BytesIO(data), allow_pickle=False).squeeze()
    if array.dtype.names:
        check_shape(array.size, len(array.dtype.names))
        return TypedColumns(list(array.dtype.names), [array[name].ravel() for name in array.dtype.names])
    columns = _columns_of(array, transpose)
    return TypedColumns([""] * len(columns), columns)


def _check_dimensions(shape: tuple[int, ...], transpose: bool) -> None:
    sizes = [size for size in shape if size != 1]
    if len(sizes) > 2:
        raise InputError(
            "many-dimensions", "The array has {count} dimensions, but a table has two.", count=len(sizes)
        )
    if 0 in sizes:
        raise no_rows()
    rows, columns, *_ = *(sizes[::-1] if transpose else sizes), 1, 1
    check_shape(rows, columns)


def _columns_of(array: NDArray[Any], transpose: bool) -> list[NDArray[Any]]:
    return [array.ravel()] if array.ndim < 2 else list(array if transpose else array.T)


@dataclass(frozen=True)
class MatVariable:
    name: str
    shape: tuple[int, ...]
    is_numeric: bool
    size: int  # unpacked, in bytes
    element: slice  # of the file

    @property
    def is_vector(self) -> bool:
        return max(self.shape) == math.prod(self.shape)


class MatFile:
    """The library reads a whole file or fails, so it is shown one variable at a time, measured first."""

    def __init__(self, data: bytes) -> None:
        self._data, self._variables = data, dict[str, MatVariable]()
        order, at = "<" if data[126:128] == b"IM" else ">", MAT_HEADER
        with library_errors(Format.MATLAB, "mat4py"):
            while at + 8 <= len(data):
                kind, length = struct.unpack_from(f"{order}II", data, at)
                element = slice(at, at + 8 + length)
                if element.stop > len(data):
                    raise damaged()
                start = data[at : at + 1024]
                if kind == MAT_COMPRESSED:
                    start = zlib.decompressobj().decompress(start[8:], 1024)
                with suppress(struct.error):  # an object, which has no such header
                    variable = _mat_variable(start, order, element)
                    self._variables[variable.name] = variable
                at = element.stop
        numeric = [v for v in self._variables.values() if v.is_numeric and v.name and math.prod(v.shape) > 1]
        numeric.sort(key=lambda variable: (len(variable.shape) > 2, -math.prod(variable.shape)))
        self.matrices = tuple(variable.name for variable in numeric)

    def read(self, name: str, transpose: bool) -> TypedColumns:
        """With the file's vectors of the same length, which beside a matrix are labels."""
        chosen = self._variables[name]
        _check_dimensions(chosen.shape, transpose)
        columns = _columns_of(self._array(chosen), transpose)
        table = TypedColumns([name] if chosen.is_vector else [""] * len(columns), columns)
        for other in self._variables.values():
            if other is chosen or not other.is_vector or max(other.shape) != len(columns[0]):
                continue
            check_shape(len(columns[0]), len(columns) + 1)
            with suppress(InputError):
                values = self._array(other)
                if values.shape == columns[0].shape:
                    if not chosen.is_vector:
                        repeats = len(set(values.tolist())) <= len(values) / 2
                        table.roles[len(columns)] = Role.CLASS if repeats else Role.IGNORED
                    table.headings.append(other.name)
                    columns.append(values)
        return table

    def _array(self, variable: MatVariable) -> NDArray[Any]:
        check_bytes(variable.size)
        checkpoint()
        with library_errors(Format.MATLAB, "mat4py"):
            file = io.BytesIO(self._data[:MAT_HEADER] + self._data[variable.element])
            return np.array(mat4py.loadmat(file)[variable.name]).squeeze()


def _mat_variable(start: bytes, order: str, element: slice) -> MatVariable:
    """From the first bytes of a matrix element: its flags, its dimensions and its name."""
    size, flags, shape_bytes = struct.unpack_from(f"{order}4xI8xI8xI", start)
    shape = struct.unpack_from(f"{order}{shape_bytes // 4}i", start, 32) or (0,)
    at = 32 + shape_bytes + -shape_bytes % 8
    tag, length = struct.unpack_from(f"{order}II", start, at)
    name = start[at + 4 :][: tag >> 16] if tag >> 16 else start[at + 8 :][:length]
    return MatVariable(name.decode("latin_1"), shape, flags & 0xFF in MAT_NUMERIC, size, element)


def read_sav(data: bytes) -> TypedColumns:
    """A nominal variable is read as its labels, unless several share them, as the items of a scale do."""
    with library_errors(Format.SPSS, "pyreadstat"):
        _, about = pyreadstat.read_sav(io.BytesIO(data), metadataonly=True, output_format="dict")
        check_shape(about.number_rows or 0, about.number_columns or 0)
        found, about = pyreadstat.read_sav(io.BytesIO(data), output_format="dict")
    labels = about.variable_value_labels
    uses = Counter(tuple(named.items()) for named in labels.values())
    columns = []
    for name, values in found.items():
        checkpoint()
        present, named = set(values) - {None}, labels.get(name, {})
        is_nominal = about.variable_measure.get(name) == "nominal" and 0 < uses[tuple(named.items())] < 3
        if is_nominal and present <= named.keys():
            values = [named.get(value) for value in values]
        elif all(isinstance(value, float | int) for value in present):
            columns.append(np.array(values, float))
            continue
        columns.append(np.array(["" if value is None else str(value) for value in values], TEXT))
    return TypedColumns(list(found), columns)
