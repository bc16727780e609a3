"""The numerical core, in NumPy and without Qt."""

lazy from core.clustering.fitting import fit
lazy from core.evaluation.silhouette import silhouette_values
lazy from core.evaluation.sweep import sweep_k

__all__ = ["fit", "silhouette_values", "sweep_k"]
