"""The numerical core, in NumPy and without Qt. Its exports load on first use."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from core.clustering.fitting import fit as fit
    from core.evaluation.silhouette import silhouette_values as silhouette_values
    from core.evaluation.sweep import sweep_k as sweep_k

_HOMES = {
    "fit": "core.clustering.fitting",
    "silhouette_values": "core.evaluation.silhouette",
    "sweep_k": "core.evaluation.sweep",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
