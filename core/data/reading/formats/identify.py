"""Knowing a file's format by its content, and saying why one cannot be read."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum

from core.errors import InputError
from core.progress import Cancelled


class Format(StrEnum):
    TEXT = "text"
    XLSX = "Excel (.xlsx)"
    XLSB = "Excel (.xlsb)"
    XLS = "Excel (.xls)"
    ODS = "OpenDocument (.ods)"
    SPSS = "SPSS"
    MATLAB = "MATLAB"
    NUMPY = "NumPy"
    PICTURE = "PNG/JPEG"


PROJECT = "kmeans-gui (.kmeans)"
ZIP, OLE, GZIP = b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"\x1f\x8b"
OTHER_PICTURES = frozendict(
    {
        rb"GIF8[79]a": "GIF",
        rb"II\*\0|MM\0\*": "TIFF",
        rb"BM.{4}\0{4}": "BMP",
        rb"RIFF.{4}WEBP": "WebP",
        rb".{4}ftyp(hei[cx]|mif1|avif)": "HEIC/AVIF",
    }
)
# How files begin. A plain name is a format that is known but not read.
SIGNATURES: frozendict[bytes, str] = frozendict(
    {
        rb"\$FL[23]@": Format.SPSS,
        rb"MATLAB 7\.3": "MATLAB 7.3",
        rb"MATLAB 5\.0": Format.MATLAB,
        rb"\x93NUMPY": Format.NUMPY,
        rb"%PDF-": "PDF",
        rb"\{\\rtf": "RTF",
        rb"PAR1\x15": "Parquet",
        rb"ARROW1\0|FEA1\0": "Arrow/Feather",
        rb"Obj\x01": "Avro",
        rb"SQLite format 3\0": "SQLite",
        rb"\0\x01\0\0Standard (Jet|ACE)": "Access",
        rb"[\x03\x83\x30].[\x01-\x0c][\x01-\x1f].{8}\0\0": "dBase",
        rb"\x89HDF": "HDF5",
        rb"CDF[\x01\x02\x05]": "NetCDF",
        rb"RD[XA]\d\n|X\n\0\0\0": "R (.rds, .RData)",
        rb"<stata_dta>|[\x6e-\x73][\x01\x02]\x01\0": "Stata",
        rb"\0{12}\xc2\xea\x81\x60|HEADER RECORD\*{7}LIB": "SAS",
        rb".{40}ASCII SPSS PORT FILE": "SPSS (.por)",
        rb"\x80[\x02-\x05]": "Python pickle",
        GZIP: "gzip",
        rb"BZh\d1AY": "bzip2",
        rb"\xfd7zXZ": "xz",
        rb"\x28\xb5\x2f\xfd": "Zstandard",
        rb"7z\xbc\xaf": "7-Zip",
        rb"Rar!\x1a": "RAR",
        rb"\x89PNG\r\n|\xff\xd8\xff": Format.PICTURE,
        **OTHER_PICTURES,
    }
)
ZIP_MEMBERS: frozendict[str, str] = frozendict(
    {
        r"xl/workbook\.xml": Format.XLSX,
        r"xl/workbook\.bin": Format.XLSB,
        r"project\.json": PROJECT,
        r"word/.*": "Word",
        r"ppt/.*": "PowerPoint",
        r"Index/.*\.iwa": "Apple Numbers",
        r"outputViewer.*": "SPSS Viewer (.spv)",
        r"xdata\.json|data\.bin|internal\.sqlite": "jamovi/JASP",
        r".*\.npy": "NumPy (.npz)",
    }
)
OLE_STREAMS: frozendict[str, str] = frozendict(
    {"WordDocument": "Word", "PowerPoint Document": "PowerPoint", "Workbook": Format.XLS, "Book": Format.XLS}
)
MARKUP = re.compile(r"\s*+<(?:(!doctype html|html|table|meta)|\?xml|!doctype)\b", re.IGNORECASE)


def format_of(data: bytes) -> Format:
    """Refuses by name a format that is known but not read."""
    start = data[:512]
    if start.startswith(GZIP):
        with library_errors("gzip", "zlib"):
            inner = _by_signature(zlib.decompressobj(wbits=31).decompress(data[:4096], 512))
        raise unsupported(inner if inner.startswith("R ") else "gzip")  # R compresses what it saves
    name = (_zipped if start.startswith(ZIP) else _compound if start.startswith(OLE) else _by_signature)(data)
    if isinstance(name, Format):
        return name
    raise unsupported(name)


def refuse_markup(text: str) -> None:
    if markup := MARKUP.match(text):
        raise unsupported("HTML" if markup[1] else "XML")


def _by_signature(data: bytes) -> str:
    return next((name for start, name in SIGNATURES.items() if re.match(start, data, re.S)), Format.TEXT)


def _zipped(data: bytes) -> str:
    with library_errors("ZIP", "zipfile"), zipfile.ZipFile(io.BytesIO(data)) as archive:
        members = archive.namelist()
        if "mimetype" in members and "content.xml" in members:
            with archive.open("mimetype") as kind:
                return Format.ODS if b"spreadsheet" in kind.read(100) else "OpenDocument (.odt, .odp)"
    for pattern, name in ZIP_MEMBERS.items():
        if any(map(re.compile(pattern).fullmatch, members)):
            return name
    return "ZIP"


def _compound(data: bytes) -> str:
    def has_stream(name: str) -> bool:
        """A directory entry: the name padded to 64 bytes, then its length."""
        return name.encode("utf_16_le").ljust(64, b"\0") + bytes([2 * len(name) + 2]) in data

    if has_stream("EncryptedPackage"):
        raise password_protected()
    for stream, name in reversed(OLE_STREAMS.items()):
        if has_stream(stream):
            return name
    if "Workbook".encode("utf_16_le") in data:  # some writers leave the padding unset
        return Format.XLS
    raise damaged()


def unsupported(name: str) -> InputError:
    if name in OTHER_PICTURES.values():
        return InputError(
            "other-picture", "{format} pictures cannot be read. Save it as PNG or JPEG.", format=name
        )
    return InputError(
        "other-format",
        "{format} files cannot be read as tables. Save the table as CSV or as an Excel workbook.",
        format=name,
    )


def damaged() -> InputError:
    return InputError("damaged-file", "The file is damaged or incomplete.")


def password_protected() -> InputError:
    return InputError("password", "The file is protected by a password. Save a copy without one.")


@contextmanager
def library_errors(format_name: str, library: str) -> Iterator[None]:
    """Only a broken archive proves damage. Whatever else a library raises may be its own fault."""
    try:
        yield
    except InputError, Cancelled, KeyboardInterrupt, GeneratorExit, MemoryError:
        raise
    except (zipfile.BadZipFile, zlib.error) as error:
        raise damaged() from error
    except BaseException as error:  # a panic in a Rust library is no Exception
        raise InputError(
            "library-failed",
            "The library {library} could not read this {format} file: {reason}",
            library=library,
            format=str(format_name),
            reason=f"{type(error).__name__}: {error}"[:200],
        ) from error
