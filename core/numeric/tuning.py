"""The constants that trade effort against speed or against the quality of a fit.

None bears on whether a reported figure is right. `python -m benchmarks` shows what changing one does.
A cell is one number in an array, and a gain is a fall in cost as a share of that cost.
"""

# The size of array work. These change no result.
BLOCK_CELLS = 1 << 16  # a block that stays in the processor's cache
SCORE_CELLS = 400_000  # point-centroid distances in one product
FEW_CELLS = 2_000  # up to here, the overhead of a NumPy call outweighs its work
FEW_COLUMNS = 4  # up to here, a cluster's sums are taken column by column
NARROW_COLUMNS = 6  # likewise for augmenting points
MANY_COLUMNS = 12  # beyond this, distances are taken row by row
MANY_GROUPS = 32  # beyond this, a membership matrix is slower than counting

# Lloyd's algorithm.
SMALL_ROWS = 2_000  # up to here, thoroughness costs no noticeable time
OVERSHOOT = 0.8  # of a centroid's move; any share below 1 still lowers SSE
CATCH_UP_ITERATIONS = 12  # at its present pace, in which a trial must be able to beat the cost before it

# 2-means: in full for bisecting, and briefly to estimate what each split would save.
TWO_MEANS_TRIES = 8
TWO_MEANS_SAMPLE = 1_000
TWO_MEANS_GAIN = 2e-4  # on large data, an iteration that gains less is the last
TWO_MEANS_GAIN_AFTER_SAMPLE = 1e-3
ESTIMATE_SAMPLE = 96  # points of each cluster
ESTIMATE_CELLS = 2_000_000  # in all the samples together
ESTIMATE_ITERATIONS = 3  # of the power method, and then of 2-means

# Split and merge. Odds are what a split saves over what a merge costs, before the neighbours adjust.
HAND_OVER_GAIN = 2e-2  # on large data, the first Lloyd iterations end at this gain
LOOSE_GAIN = 3e-3  # where settling stops while plain faults remain
CLOSE_GAIN = 2e-4  # and afterwards
WORTHWHILE_GAIN = 3e-4  # a trial that gains less counts as a failure
PROMISING_ODDS = 0.6
CROWDED_ODDS = 0.25  # clusters hold several groups each, so how those are shared out matters
HOPELESS_ODDS = 0.06
DOUBTFUL_ODDS = 0.03  # below this, the clusters are plainly apart
FAILURES_PER_ODDS = 16
MOST_FAILURES = 6
FAILURES_BEFORE_SUMMARY = 2
SMALL_DATA_FAILURES = 3
THOROUGH_CELLS = 4_000_000  # points × features × k up to which small data get Hartigan's moves and a batch

# The batched search.
MOST_CHAINS = 24
FEWEST_CHAINS = 3
BATCH_CELLS = 90_000
MOST_ROUNDS = 70
IDLE_ROUNDS = 8
IDLE_ROUNDS_PER_CLUSTER = 3
ITERATIONS_AFTER_SPLIT = 4
ITERATIONS_AFTER_MERGE = 8
NOTICEABLE_GAIN = 5e-6  # above the rounding of single precision
SUMMARY_POINTS = 96
SUMMARY_ROUNDS = 4
SUMMARY_CLUSTERS = 16  # any more would have too few of the summary's points each
