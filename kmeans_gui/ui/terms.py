"""The words and number formats that every view shares."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from math import floor

from core import number_text
from core.arrays import Floats
from core.clustering import wording
from core.clustering.settings import SETTINGS
from core.data.dataset import Role
from core.data.preparation.feature_matrix import FeatureMatrix
from core.data.preparation.scaling import Scale
from core.errors import Phrase, Points
from core.numeric.distances import Distance
from kmeans_gui.ui.translation import tr, tr_noop

COST_DIGITS = 6  # enough to tell neighbouring local minima apart
LISTED = 12  # more would not fit under the canvas

SCALES = {
    Scale.NONE: tr_noop("unscaled"),
    Scale.ZSCORE: tr_noop("z-scored"),
    Scale.RANGE: tr_noop("scaled to 0–1"),
    Scale.ROBUST: tr_noop("robustly scaled"),
}
ROLES = {
    Role.FEATURE: tr_noop("Feature"),
    Role.CLASS: tr_noop("Class"),
    Role.ID: tr_noop("Id"),
    Role.TEXT: tr_noop("Text"),
    Role.IGNORED: tr_noop("Ignored"),
}
SCALE_CHOICES = {
    Scale.NONE: tr_noop("None"),
    Scale.ZSCORE: tr_noop("Z-score"),
    Scale.RANGE: tr_noop("Range 0–1"),
    Scale.ROBUST: tr_noop("Robust (median, IQR)"),
}


def scaling_words(matrix: FeatureMatrix) -> str:
    """What was done to the features, as in "2 logged, z-scored"."""
    counts = Counter(transform.counted for transform in matrix.pipeline.transforms.values())
    return listing(
        [*(tr(template, count=count) for template, count in counts.items()), tr(SCALES[matrix.scale])]
    )


def cost_name(distance: Distance) -> str:
    """What the distance's own objective is called."""
    return wording.cost_name(distance, tr)


def figure(value: float | None, digits: int = 4) -> str:
    return tr("not available") if value is None else number_text.figure(value, digits)


def score(value: float | None) -> str:
    """For figures between -1 and 1, such as a silhouette."""
    return tr("not available") if value is None else f"{round(value, 3) + 0.0:.3f}"


def percent(share: float) -> str:
    if 0.995 <= share < 1 - 1e-9:  # nearly all must not read as all
        return f"{floor(share * 1000) / 10}%"
    return f"{share:.0%}" if abs(share) >= 0.095 else f"{100 * share:.2g}%"


def listing(parts: Iterable[object]) -> str:
    return tr(", ").join(map(str, parts))


def first_few(parts: Sequence[object], most: int) -> str:
    return listing(parts[:most]) + ("…" if len(parts) > most else "")


def coordinates(values: Floats, point: int) -> str:
    """One row of the values, with the digits that tell it from the others."""
    texts = (figure(column[point], number_text.digits_apart(column)) for column in values.T)
    return "(" + ", ".join(text.replace(",", "") for text in texts) + ")"


def choice_title(setting: str, value: str) -> str:
    return tr((SETTINGS[setting].choices or {})[value])


def say(phrase: Phrase, names: Callable[[Points], str], /, **shared: object) -> str:
    numbers = [value for value in phrase.values.values() if isinstance(value, float)]
    digits = number_text.digits_apart(numbers, COST_DIGITS)

    def worded(value: object) -> object:
        match value:
            case Phrase():
                return say(value, names, **shared)
            case Points():
                return names(value)
            case list():
                return first_few([worded(part) for part in value], LISTED)
            case float():
                return figure(value, digits)
        return f"{value:,}" if isinstance(value, int) else value

    return tr(phrase.template, **shared | {name: worded(value) for name, value in phrase.values.items()})
