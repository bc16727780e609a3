"""The program's name, and the version that is installed."""

lazy from importlib.metadata import PackageNotFoundError, version

PROGRAM = "kmeans-gui"


def installed_version() -> str:
    try:
        return version(PROGRAM)
    except PackageNotFoundError:
        return "(from source, not installed)"
