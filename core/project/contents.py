"""What a project holds."""

from dataclasses import dataclass, field
from typing import Any

from core.arrays import Floats, Ints
from core.clustering.spec import ClusteringSpec, Identity
from core.clustering.step import Stop

SUFFIX = ".kmeans"
FORMAT = "kmeans-gui project"
VERSION = 2
MAX_IDENTITIES = 10_000
MAX_PINS = 6


@dataclass(frozen=True, eq=False)
class StoredResult:
    centroids: Floats  # (clusters, features), in the space being clustered
    labels: Ints  # one per point of the spec's space
    cost: float
    iterations: int
    stop: Stop
    nearest: bool = True  # as in Step
    start_centroids: Floats | None = None  # where the run began, in the space being clustered
    cluster_identities: tuple[int, ...] = ()  # per cluster, an index into Project.identities; or empty
    costs: tuple[float | None, ...] = ()  # per step, None where none was accepted; empty if not known


@dataclass(frozen=True, eq=False)
class Project:
    spec: ClusteringSpec
    result: StoredResult | None = None
    identities: tuple[Identity, ...] = ()
    view: dict[str, Any] = field(default_factory=dict)  # JSON values that only the window understands
    pins: frozendict[int, Project] = frozendict()  # runs kept for comparison, by their letters' numbers

    @property
    def names(self) -> tuple[str, ...]:
        """The name of each cluster of the result, empty where it has none."""
        if self.result is None:
            return ()
        named = tuple(self.identities[at].name for at in self.result.cluster_identities)
        return named or ("",) * len(self.result.centroids)
