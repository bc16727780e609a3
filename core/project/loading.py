"""Reading a project, trusting nothing in it."""

import zlib
from dataclasses import replace
from pathlib import Path
from typing import Any
from zipfile import BadZipFile, ZipFile

import numpy as np

from core.arrays import Ints
from core.clustering.algorithms.registry import SETTINGS
from core.clustering.settings import Settings
from core.clustering.spec import ClusteringSpec, Identity, Start
from core.clustering.step import Stop
from core.data.bitmap import Bitmap
from core.data.dataset import LAST_BUILT_IN_FORMAT, CellFormat, Column, Dataset, Role
from core.data.dialect import Dialect
from core.data.preparation.choices import Preparation, RowKeys
from core.data.preparation.encoding import feature_count
from core.data.preparation.scaling import Scale
from core.data.reading.formats.pictures import bitmap_of, upright_image
from core.data.reading.size import check_shape
from core.errors import InputError
from core.limits import MAX_BYTES, MAX_CELLS, MAX_COLUMNS, MAX_K, MAX_ROWS
from core.project.archive import Folder, read_array, read_manifest, read_texts, require, too_large
from core.project.consistency import check_project
from core.project.contents import FORMAT, MAX_PINS, VERSION, Project, StoredResult

KEY_BOUND = 10 * MAX_ROWS
MAX_FILE_BYTES = 2 * (MAX_BYTES + MAX_CELLS)

# What zipfile, zlib and json raise on bytes that are not what they claim to be.
DAMAGE = (BadZipFile, zlib.error, EOFError, KeyError, OSError, OverflowError, RuntimeError, ValueError)


def load_project(path: Path) -> Project:
    try:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise too_large(MAX_BYTES)
        file = path.open("rb")
    except OSError as error:
        raise InputError(
            "project-unreadable",
            "{name} could not be opened: {reason}.",
            name=path.name,
            reason=error.strerror,
        ) from error
    try:
        with file, ZipFile(file) as archive:
            project = _project(archive, _manifest(archive, path))
        check_project(project)
    except DAMAGE as error:
        raise InputError(
            "project-damaged", "{name} is damaged or is not a kmeans-gui project.", name=path.name
        ) from error
    pins = frozendict({slot: _with_bounded_keys(pin) for slot, pin in project.pins.items()})
    return replace(_with_bounded_keys(project), pins=pins)


class Record:
    """A JSON object whose fields must have the expected types."""

    def __init__(self, fields: Any) -> None:
        require(type(fields) is dict, "object")
        self.fields = fields

    def with_defaults(self, **defaults: Any) -> Record:
        """For the fields that came after version 1, which may be absent."""
        return Record(defaults | self.fields)

    def get(self, name: str, *kinds: type | None) -> Any:
        value = self.fields[name]
        require((None if value is None else type(value)) in kinds, name)
        return value

    def count(self, name: str, most: int) -> int:
        value = self.get(name, int)
        require(0 <= value <= most, name)
        return value

    def text(self, name: str) -> str:
        """JSON can spell half of a surrogate pair, which no export could then encode."""
        return self.get(name, str).encode().decode()

    def integers(self, name: str) -> tuple[int, ...]:
        values = self.get(name, list)
        require(all(type(value) is int for value in values), name)
        return tuple(values)

    def numbers(self, name: str) -> tuple[float | None, ...]:
        values = self.get(name, list)
        require(all(value is None or type(value) in (int, float) for value in values), name)
        return tuple(None if value is None else float(value) for value in values)

    def record(self, name: str) -> Record | None:
        return None if self.fields[name] is None else Record(self.fields[name])

    def records(self, name: str) -> list[Record]:
        return [Record(fields) for fields in self.get(name, list)]


def _manifest(archive: ZipFile, path: Path) -> Record:
    manifest = Record(read_manifest(archive))
    version = manifest.get("version", int)
    require(manifest.get("format", str) == FORMAT and version >= 1, "format")
    if version > VERSION:
        raise InputError(
            "project-newer",
            "{name} was saved by a newer kmeans-gui (format {version}); update to open it.",
            name=path.name,
            version=version,
        )
    return manifest


def _project(archive: ZipFile, manifest: Record) -> Project:
    dataset, pins = _dataset(Folder(archive), manifest), {}
    for pin in manifest.with_defaults(pins=[]).records("pins"):
        slot, table = pin.count("slot", MAX_PINS - 1), pin.record("table")
        require(slot not in pins, "pins")
        folder = Folder(archive, f"pins/{slot}/")
        pins[slot] = _work(folder, pin, _dataset(folder, table) if table else dataset)
    return replace(_work(Folder(archive), manifest, dataset), pins=frozendict(pins))


def _work(archive: Folder, manifest: Record, dataset: Dataset) -> Project:
    start, result = manifest.record("start"), manifest.record("result")
    spec = ClusteringSpec(
        dataset,
        _settings(Record(manifest.get("settings", dict))),
        _start(archive, start) if start else None,
        _preparation(archive, manifest),
    )
    return Project(
        spec,
        _result(archive, result, feature_count(spec.dataset.features)) if result else None,
        tuple(_identity(archive, at, each) for at, each in enumerate(manifest.records("identities"))),
        manifest.get("view", dict),
    )


def _preparation(archive: Folder, manifest: Record) -> Preparation:
    manifest = manifest.with_defaults(transforms={}, excluded=0)
    excluded = manifest.count("excluded", MAX_ROWS)
    return Preparation(
        Scale(manifest.get("scale", str)),
        Scale(manifest.get("auto_scale", str)),
        manifest.get("fill_gaps", bool),
        frozendict(manifest.get("transforms", dict)),
        RowKeys.of(read_array(archive, "excluded.i64", excluded) if excluded else []),
    )


def _dataset(archive: Folder, manifest: Record) -> Dataset:
    rows, entries = manifest.get("rows", int), manifest.records("columns")
    check_shape(rows, len(entries))
    keys = read_array(archive, "keys.i64", rows)
    columns = tuple(
        Column(
            entry.text("name"),
            Role(entry.get("role", str)),
            read_array(archive, f"columns/{at}.f64", rows) if entry.get("numbers", bool) else None,
            read_texts(archive, f"columns/{at}.text", rows) if entry.get("cells", bool) else None,
            _cell_format(entry.with_defaults(cell_format="")),
        )
        for at, entry in enumerate(entries)
    )
    marks = manifest.with_defaults(dialect=None).record("dialect")
    dialect = None if marks is None else Dialect(marks.get("delimiter", str), marks.get("decimal", str))
    bitmap = _bitmap(archive, columns) if manifest.with_defaults(picture=False).get("picture", bool) else None
    return Dataset(columns, keys, manifest.get("drawn", bool), dialect, bitmap)


def _bitmap(archive: Folder, columns: tuple[Column, ...]) -> Bitmap:
    require(sum(column.numbers is not None for column in columns[:3]) == 3, "picture")
    with archive.open("picture") as member:
        file = member.read(MAX_BYTES)
    return bitmap_of(file, upright_image(file))


def _cell_format(entry: Record) -> CellFormat:
    is_code = isinstance(entry.get("cell_format", str, int), str)
    return entry.text("cell_format") if is_code else entry.count("cell_format", LAST_BUILT_IN_FORMAT)


def _settings(record: Record) -> Settings:
    values = {}
    for name, setting in SETTINGS.items():
        if name in record.fields:
            unset = None if setting.default is None else setting.kind
            values[name] = record.get(name, setting.kind, int if setting.kind is float else unset, unset)
    return Settings().with_values(**values)


def _start(archive: Folder, record: Record) -> Start:
    kind = record.get("kind", str)
    if kind == "rows":
        return Start(rows=record.integers("rows"))
    if kind == "centroids":
        shape = record.count("count", MAX_ROWS), record.count("features", MAX_COLUMNS)
        return Start(centroids=read_array(archive, "start.f64", *shape))
    require(kind == "class-means", "start")
    return Start(class_means=True)


def _result(archive: Folder, record: Record, features: int) -> StoredResult:
    started = record.get("start_clusters", int, None)
    return StoredResult(
        read_array(archive, "result/centroids.f64", record.count("clusters", MAX_K), features),
        read_array(archive, "result/labels.i16", record.count("points", MAX_ROWS)),
        float(record.get("cost", float, int)),
        record.get("iterations", int),
        Stop(record.get("stop", str)),
        record.get("nearest", bool),
        None if started is None else read_array(archive, "result/start.f64", started, features),
        record.integers("identities"),
        record.with_defaults(costs=[]).numbers("costs"),
    )


def _identity(archive: Folder, at: int, record: Record) -> Identity:
    keys = read_array(archive, f"identities/{at}.i64", record.get("rows", int))
    return Identity(record.get("colour", int), record.text("name"), keys, record.get("newest_key", int, None))


def _with_bounded_keys(project: Project) -> Project:
    """The window indexes arrays by key, so huge keys are renumbered and those of deleted rows dropped."""
    dataset = project.spec.dataset
    if all(
        keys.max(initial=0) < KEY_BOUND
        for keys in (dataset.keys, *(each.keys for each in project.identities))
    ):
        return project
    identities = tuple(_renumbered(identity, dataset.keys) for identity in project.identities)
    spec = replace(project.spec, dataset=replace(dataset, keys=np.arange(len(dataset))))
    spec = spec.prepared(excluded=RowKeys.of(np.flatnonzero(spec.preparation.excluded.mask(dataset))))
    return replace(project, spec=spec, identities=identities)


def _renumbered(identity: Identity, keys: Ints) -> Identity:
    newest = None if identity.newest_key is None else int((keys <= identity.newest_key).sum()) - 1
    return replace(identity, keys=np.flatnonzero(np.isin(keys, identity.keys)), newest_key=newest)
