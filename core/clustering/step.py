"""One visible moment of a run, with the facts needed to explain it."""

from dataclasses import dataclass, field
from enum import StrEnum

from core.arrays import Floats, Ints


class Stage(StrEnum):
    """Which procedure is running."""

    LLOYD = "lloyd"
    IMPROVING = "improving"
    BISECTING = "bisecting"
    SWAPPING = "swapping"


class Stop(StrEnum):
    STABLE = "stable"  # no label changed
    TOLERANCE = "tolerance"
    ITERATION_LIMIT = "iteration-limit"
    REACHED_K = "reached-k"  # bisecting without a final pass
    CYCLE = "cycle"  # the same centroids came up again

    @property
    def converged(self) -> bool:
        return self not in (Stop.ITERATION_LIMIT, Stop.CYCLE)


class Assurance(StrEnum):
    """What is known of a result, besides that it has converged."""

    SEARCHED = "searched"  # splitting and merging found nothing better
    OPTIMAL = "optimal"  # no clustering has a lower SSE


@dataclass(frozen=True)
class Seed:
    """Centroids were placed. One step each for k-means++ and farthest-first, else one for all."""

    rows: tuple[int, ...] = ()  # the points picked in this step, if the start picks points
    chance: float | None = None  # the picked point's share of the k-means++ weights
    candidates: int = 1  # how many points greedy k-means++ drew before it kept the best
    start: int = 1  # which of the restarts this is
    starts: int = 1
    total: float | None = None  # the cost with the medoids that PAM has built so far
    groups: Ints | None = field(
        default=None, compare=False
    )  # a random partition, before its centres are shown


@dataclass(frozen=True)
class Assign:
    switched: int


@dataclass(frozen=True)
class Update:
    largest_move: float
    refilled: tuple[int, ...] = ()  # empty clusters whose centroid went to a badly served point


@dataclass(frozen=True)
class Candidate:
    """What splitting one cluster would give."""

    cluster: int
    size: int
    cost: float
    cost_split: float | None  # None when it cannot be split
    cost_rest: float


@dataclass(frozen=True)
class Split:
    """Each pair is (cluster, new cluster): one half keeps its number and the other is appended."""

    pairs: tuple[tuple[int, int], ...]
    candidates: tuple[Candidate, ...] = ()


@dataclass(frozen=True)
class Settle:
    """Some Lloyd iterations shown as one step, inside a split-and-merge trial."""

    iterations: int
    switched: int


@dataclass(frozen=True)
class Merge:
    """Each pair is (survivor, absorbed), numbered as in the step before."""

    pairs: tuple[tuple[int, int], ...]


@dataclass(frozen=True)
class Search:
    """A trial begins at the best centroids that many unseen trials led to."""

    trials: int


@dataclass(frozen=True)
class Verdict:
    """A trial ends. When it is not kept, this step restores the last accepted state."""

    kept: bool
    cost_before: float
    cost_tried: float


@dataclass(frozen=True)
class Transfer:
    """Single-point (Hartigan) moves."""

    moved: int


@dataclass(frozen=True)
class Optimum:
    """With one feature, the clusters become the best possible."""

    moved: int


@dataclass(frozen=True)
class Swap:
    """A cluster's medoid moves from one point to another."""

    cluster: int
    old: int
    new: int


@dataclass(frozen=True)
class Done:
    """Always the last step. Its labels and centroids are the result."""

    stop: Stop
    assurance: Assurance | None = None

    @property
    def converged(self) -> bool:
        return self.stop.converged


Event = Seed | Assign | Update | Split | Settle | Merge | Search | Verdict | Transfer | Optimum | Swap | Done


@dataclass(frozen=True, eq=False)
class Step:
    event: Event
    stage: Stage
    iteration: int  # 0 while seeding
    centroids: Floats  # (clusters, features), in the space being clustered
    cost: float | None  # of these labels and centroids; SSE under Euclidean; None before there are labels
    new_labels: Ints | None = None  # None: no label changed
    changed_rows: Ints | None = None  # the points that `new_labels` belong to; None: all of them
    trial: bool = False  # a state that a later Verdict may throw away
    nearest: bool = True  # False when the labels come from a tree, so that regions would contradict them
    origins: tuple[int, ...] | None = None  # each centroid's number in the step before; None: unchanged

    def relabel(self, labels: Ints) -> None:
        """Turn the labels of the step before into this step's, in place."""
        if self.new_labels is not None:
            labels[slice(None) if self.changed_rows is None else self.changed_rows] = self.new_labels
