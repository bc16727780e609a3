"""What the user chooses about a run. The values are the command line's names."""

from dataclasses import dataclass
from enum import StrEnum


class Algorithm(StrEnum):
    SPLIT_MERGE = "split-merge"
    LLOYD = "lloyd"
    BISECTING = "bisecting"


class Init(StrEnum):
    PLUS_PLUS = "k-means++"
    ROWS = "rows"
    BOX = "box"
    FARTHEST = "farthest"
    PARTITION = "partition"


class SplitRule(StrEnum):
    REDUCTION = "reduction"
    LARGEST_SSE = "largest-sse"


class MergeRule(StrEnum):
    LEAST_SSE = "least-sse"
    NEAREST = "nearest"


@dataclass(frozen=True)
class Settings:
    k: int = 3
    algorithm: Algorithm | None = None  # None: see `algorithm_for`
    init: Init = Init.PLUS_PLUS
    distance: str = "euclidean"  # or manhattan, cosine, minkowski:P
    seed: int = 0
    restarts: int | None = None  # None: one, or by the data's size for split and merge
    max_iter: int = 300
    tol: float | None = None  # None: go on until no label changes
    split_rule: SplitRule = SplitRule.REDUCTION
    merge_rule: MergeRule = MergeRule.LEAST_SSE
    final_pass: bool = False  # Lloyd after bisecting

    def algorithm_for(self, given_start: bool) -> Algorithm:
        """Given centroids default to plain Lloyd, so that homework comes out as in the book."""
        return self.algorithm or (Algorithm.LLOYD if given_start else Algorithm.SPLIT_MERGE)
