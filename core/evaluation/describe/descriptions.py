"""Clusters in a few words, such as "high income, low spending", that are true and tell them apart."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from core.arrays import Floats, Ints
from core.errors import sentence
from core.evaluation.describe.profiles import Clustered, Contrasts
from core.number_text import figure
from core.wording import Translate, english

MAX_TRAITS = 3
# Cliff's delta: the usual bounds of a small and of a medium effect.
LEANS, STANDS_OUT = 0.147, 0.33
# The bulk of a table differs from the few rows that remain, but is neither high nor low.
LEAST_SHIFT = 0.06
NEAR_AVERAGE = 0.5  # deviations
FAR_FROM_AVERAGE = 1.0
MOST = 2 / 3
STRONGER = frozendict(
    {"high {feature}": sentence("very high {feature}"), "low {feature}": sentence("very low {feature}")}
)

UNIT = re.compile(r"\s*[(\[（][^()\[\]（）]*[)\]）]$| ([kcm]m|k?g)$")


@dataclass(frozen=True)
class Trait:
    template: str
    feature: int = 0
    value: str = ""


type Traits = dict[int | None, Trait]  # by feature, or None for words about them all


def descriptions(clustering: Clustered, tr: Translate = english) -> tuple[str, ...]:
    """One per cluster; empty for one without points."""
    found = cluster_traits(Contrasts.of(clustering))
    return tuple(in_words(traits, clustering.matrix.features, tr) for traits in found)


def in_words(traits: Sequence[Trait], features: tuple[str, ...], tr: Translate) -> str:
    names = short_names(features)
    return tr(", ").join(tr(each.template, feature=names[each.feature], value=each.value) for each in traits)


def spaced(feature: str) -> str:
    """Programs join words with underscores or dots."""
    return " ".join(re.sub(r"_|(?<=[^\W\d])\.(?=[^\W\d])", " ", feature).split()) or feature


@lru_cache(maxsize=1)
def short_names(features: tuple[str, ...]) -> tuple[str, ...]:
    """Without their units, as long as they can still be told apart."""
    short = tuple(UNIT.sub("", spaced(name)) or name for name in features)
    return short if len(set(short)) == len(short) else features


def cluster_traits(contrasts: Contrasts) -> list[list[Trait]]:
    measured = np.flatnonzero(~contrasts.indicators & contrasts.offsets.any(axis=0))
    traits = {
        cluster: _traits(contrasts, cluster, measured) for cluster in np.flatnonzero(contrasts.sizes).tolist()
    }
    alike = defaultdict(list)
    for cluster, found in traits.items():
        alike[tuple(found.values())].append(cluster)
    for twins in alike.values():
        _tell_apart(contrasts, twins, traits)
    return [
        [*traits[cluster].values()] or [Trait(sentence("close to average"))] if cluster in traits else []
        for cluster in range(len(contrasts.sizes))
    ]


def _leanings(contrasts: Contrasts, cluster: int) -> Floats:
    """The dominance where ranks and means agree and the cluster is not the bulk of the table, else 0."""
    delta, others = contrasts.dominance[cluster], 1 - contrasts.sizes[cluster] / contrasts.sizes.sum()
    return np.where(
        (delta * contrasts.offsets[cluster] > 0) & (np.abs(delta) * others >= LEAST_SHIFT), delta, 0
    )


def _traits(contrasts: Contrasts, cluster: int, measured: Ints) -> Traits:
    leanings, distances = _leanings(contrasts, cluster), np.abs(contrasts.offsets[cluster])
    origins = contrasts.clustering.matrix.pipeline.encoding.origins
    # Dominance saturates where clusters do not overlap; the distance then decides.
    order = np.argsort(-np.abs(leanings) * (1 + np.minimum(distances, 4) / 4), kind="stable")
    strong = order[np.abs(leanings[order]) >= STANDS_OUT]
    traits: Traits = {}
    if overall := _overall(leanings, measured):
        traits[None], strong = overall, strong[contrasts.indicators[strong]]
    # A text column speaks once, by the level that the cluster has rather than one that it lacks.
    strong = strong[(leanings[strong] > 0) | ~np.isin(origins[strong], origins[strong[leanings[strong] > 0]])]
    strong = strong[np.sort(np.unique(origins[strong], return_index=True)[1])]
    for at in sorted(strong[: 1 if overall else MAX_TRAITS].tolist()):
        if contrasts.indicators[at]:
            traits[at] = _share(contrasts, cluster, at)
        else:
            traits[at] = Trait(sentence("high {feature}" if leanings[at] > 0 else "low {feature}"), at)
    if not traits and distances.max() >= NEAR_AVERAGE:
        at = int(distances.argmax())
        traits[at] = _figures(contrasts, [cluster], at)[0]
    return traits


def _overall(leanings: Floats, measured: Ints) -> Trait | None:
    """For a cluster that lies on one side throughout, which three features would not convey."""
    if len(measured) < MAX_TRAITS:
        return None
    high = leanings[measured].sum() > 0
    leanings = leanings[measured] * (1 if high else -1)
    if leanings.min() >= LEANS and leanings.mean() >= STANDS_OUT:
        return Trait(sentence("high on everything" if high else "low on everything"))
    count = np.count_nonzero(leanings >= STANDS_OUT)
    if count <= MAX_TRAITS:
        return None
    if np.count_nonzero(leanings < LEANS) == 1:
        template = sentence("high on all but {feature}" if high else "low on all but {feature}")
        return Trait(template, int(measured[leanings.argmin()]))
    if count >= MOST * len(leanings) and leanings.min() > -STANDS_OUT:
        template = sentence(
            "high on most, above all {feature}" if high else "low on most, above all {feature}"
        )
        return Trait(template, int(measured[leanings.argmax()]))
    return None


def _tell_apart(contrasts: Contrasts, twins: list[int], traits: dict[int, Traits]) -> None:
    """Where clusters with the same words differ most, one gets a "very", or each its centre's figure."""
    if len(twins) < 2:
        return
    varies = np.ptp(contrasts.clustering.centroids[twins], axis=0) > 0
    gaps = np.diff(np.sort(contrasts.offsets[twins], axis=0), axis=0)
    at = int(np.where(varies, np.sqrt(gaps).sum(axis=0), -1).argmax())  # wide and evenly spread
    outer = max(twins, key=lambda cluster: abs(contrasts.offsets[cluster, at]))
    shared = traits[outer].get(at, Trait("")).template
    if len(twins) == 2 and shared in STRONGER and abs(contrasts.offsets[outer, at]) >= FAR_FROM_AVERAGE:
        traits[outer][at] = Trait(STRONGER[shared], at)
        return
    alike = defaultdict(list)
    for cluster, trait in zip(twins, _figures(contrasts, twins, at), strict=True):
        traits[cluster][at] = trait
        alike[trait].append(cluster)
    for still in alike.values() if len(alike) > 1 else ():
        _tell_apart(contrasts, still, traits)


def _share(contrasts: Contrasts, cluster: int, feature: int) -> Trait:
    share = round(float(contrasts.means[cluster, feature]), 9)
    if share in (0, 1):
        return Trait("{feature}" if share else sentence("never {feature}"), feature)
    return Trait("{feature} ({value})", feature, f"{min(max(share, 0.01), 0.99):.0%}")


def _figures(contrasts: Contrasts, clusters: list[int], feature: int) -> list[Trait]:
    """To the fewest digits that keep them apart, and true to a twentieth of the centres' range."""
    if contrasts.indicators[feature]:
        return [_share(contrasts, cluster, feature) for cluster in clusters]
    centres = contrasts.clustering.centroid_values[:, feature]
    values, error = centres[clusters].tolist(), float(centres.max() / 20 - centres.min() / 20) or np.inf
    for digits in range(2, 18):
        rounded = [float(f"{value:.{digits}g}") for value in values]
        if np.allclose(rounded, values, rtol=0, atol=error) and len(set(rounded)) == len(set(values)):
            break
    return [Trait(sentence("{feature} about {value}"), feature, figure(value, digits)) for value in rounded]
