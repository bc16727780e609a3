"""The algorithms by name, and which settings a run reads."""

from core.clustering.algorithms.bisecting import BISECTING
from core.clustering.algorithms.lloyd import LLOYD
from core.clustering.algorithms.pam import PAM
from core.clustering.algorithms.record import AlgorithmRecord
from core.clustering.algorithms.split_merge.record import SPLIT_MERGE
from core.clustering.settings import ALGORITHM_TITLES, SETTINGS, Setting, Settings
from core.numeric.distances import Distance

COMMON_SETTINGS = ("k", "algorithm", "distance", "seed", "restarts")
ALGORITHMS: dict[str, AlgorithmRecord] = {}


def register(record: AlgorithmRecord, **own_settings: Setting) -> None:
    ALGORITHMS[record.name], ALGORITHM_TITLES[record.name] = record, record.title
    SETTINGS.update(own_settings)


def record_for(settings: Settings, given_start: bool = False) -> AlgorithmRecord:
    return ALGORITHMS[SETTINGS["algorithm"].checked("algorithm", settings.algorithm_for(given_start))]


def distance_for(settings: Settings) -> Distance:
    """With the centre that the run takes."""
    return Distance.parse(settings.distance).with_centre(as_lloyd(settings).centre)


def as_lloyd(settings: Settings) -> Settings:
    """Lloyd's algorithm with the same distance and centre, and so the same cost."""
    record = record_for(settings)
    return settings.with_values(
        algorithm=LLOYD.name, centre=settings.centre if "centre" in record.uses else record.centre
    )


def check_settings(settings: Settings) -> None:
    for name, setting in SETTINGS.items():
        setting.checked(name, settings.value(name))


def unused_settings(settings: Settings, given_start: bool) -> dict[str, str]:
    """The settings that this run never reads, each with the reason as the command line words it."""
    record, unused = record_for(settings, given_start), {}
    for name in SETTINGS:
        if name not in COMMON_SETTINGS and name not in record.uses:
            users = [other.name for other in ALGORITHMS.values() if name in other.uses]
            unused[name] = f"only {users[0]} has one" if len(users) == 1 else f"{record.name} does not use it"
        elif name in record.needs and not settings.value(record.needs[name]):
            unused[name] = f"{record.name} uses it only with --{record.needs[name].replace('_', '-')}"
        elif given_start and (name in ("init", "restarts") or (name == "seed" and not record.random)):
            unused[name] = "the start is given"
        elif name in ("seed", "restarts") and record.own_start and not record.random:
            unused[name] = f"{record.name} draws nothing at random"
    return unused


for built_in in (SPLIT_MERGE, LLOYD, BISECTING, PAM):
    register(built_in)
