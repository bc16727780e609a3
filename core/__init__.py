"""The numerical core, in NumPy and without Qt."""

lazy from core.clustering.fitting import fit
lazy from core.evaluation.choose_k.sweep import sweep_k
lazy from core.evaluation.scores.silhouette import silhouette_values

__all__ = ["fit", "silhouette_values", "sweep_k"]
