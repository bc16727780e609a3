"""What a change of the document does to the run."""

from enum import Enum, auto

from kmeans_gui.model.document.state import State


class Reaction(Enum):
    KEEP = auto()
    RESTORE = auto()  # the run that went with this state before
    RERUN = auto()
    CLEAR = auto()
    FOLLOW_PEN = auto()
    REFIT = auto()  # from the last centroids


def reaction(
    old: State, new: State, *, ran_before: bool, wanted: bool, live: bool, pen_down: bool, following: bool
) -> Reaction:
    """`wanted`: the user has asked for a run. `following`: until now the clusters followed the pen."""
    if new.spec.run_key == old.spec.run_key and (pen_down or not following):
        return Reaction.KEEP
    if ran_before:
        return Reaction.RESTORE
    if not (following or new.is_edit_of(old)):
        return Reaction.RERUN if wanted or live else Reaction.CLEAR
    if not live:
        return Reaction.CLEAR
    return Reaction.FOLLOW_PEN if pen_down else Reaction.REFIT
