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
TWO_MEANS_TRIES = 8  # on small data
LARGE_DATA_TRIES = (2, 16)  # the fewest and most
TRIES_PER_SHARE = 40  # for a cluster's share of the points
TWO_MEANS_SAMPLE = 500  # points, on which a large cluster's tries are made
LIGHT_SPLIT_CELLS = 16_000  # up to here, a cluster's halves are split ahead of its turn
TWO_MEANS_GAIN = 1e-3  # on large data, an iteration that gains less is the last
FIRST_SPLIT_GAIN = 2e-5  # the same for a split of all the points
ESTIMATE_SAMPLE = 96  # points of each cluster
ESTIMATE_CELLS = 2_000_000  # in all the samples together
ESTIMATE_ITERATIONS = 3  # of the power method, and then of 2-means

# Split and merge. Odds are what a split saves over what a merge costs, before the neighbours adjust.
HAND_OVER_GAIN = 2e-2  # on large data, the first Lloyd iterations end at this gain
LOOSE_GAIN = 3e-3  # where settling stops while plain faults remain
CLOSE_GAIN = 2e-4  # and afterwards
WORTHWHILE_GAIN = 3e-4  # a trial that gains less counts as a failure
PROMISING_ODDS = 0.6
CROWDED_ODDS = 0.25  # on large data, trials pay only above this: neighbours never make up the rest
UNSETTLED_ODDS = 0.15  # above this, settling may yet lift them that far
HOPELESS_ODDS = 0.06  # the limit under other distances, for which the odds are only a guide
DOUBTFUL_ODDS = 0.03  # below this, the clusters are plainly apart
FAILURES_PER_ODDS = 8
MOST_FAILURES = 6
FAILURES_BEFORE_BATCH = 1
SMALL_DATA_FAILURES = 3
THOROUGH_CELLS = 4_000_000  # points × features × k up to which small data get Hartigan's moves

# The batched search.
POPULATION = (6, 16)  # the fewest and most clusterings
BATCH_CELLS = 60_000  # point-centroid distances in one iteration of them all
SEARCH_CELLS = 240_000_000  # and in the whole search
LARGEST_FIT_CELLS = 800_000  # in one iteration of one of them; beyond this, trials go one at a time
ROUNDS = (12, 100)  # the fewest that this budget may leave, and the most
# Iterations after each merge, and the rounds without an encouraging gain after which the search ends.
SMALL_SEARCH = (5, 14)
LARGE_SEARCH = (4, 3)
CELL_SEARCH = (6, 4)
EXTRA_FIRST_ITERATIONS = 2  # for the new starts
IDLE_ROUNDS_PER_CLUSTER = 0.4
AGREED_ROUNDS = 1.5  # the same, once most clusterings have the best SSE
AGREED_ROUNDS_PER_CLUSTER = 0.2
ENCOURAGING_GAIN = 5e-5
NOTICEABLE_GAIN = 2e-6  # above the rounding of single precision
SINGLE_PRECISION_SHARE = 1e-3  # of the total sum of squares: a smaller SSE needs double precision
CANDIDATES_PER_CLUSTER = 3  # random points, from which the new centroids are drawn
POOL = 150  # random points, among which the most promising are sought
UNDOABLE_SHARE = 0.8  # of the rounds: those in which a split's halves may merge again
MOMENTUM = 0.4
HARTIGAN_CLUSTER_SIZE = 100  # in larger clusters, one point hardly moves the mean
SEARCHED_ROWS = 8_000  # of large data, where they are not searched through cells
SAMPLE_ROWS = 40_000  # from which cells are cut, and on which the finalists are compared
SAMPLE_CELLS = 1_000_000  # in that sample
SUMMARY_SPLIT_SHARE = 0.27  # above this, a split saves enough for cells to describe the clusters well
CELLS_PER_CLUSTER = 36
FEWEST_CELLS = 400
FINALISTS = 3  # the best clusterings of large data, which then settle further
FINALISTS_OF_SAMPLE = 6  # a sample ranks them less surely
FINAL_ITERATIONS = 6

# The exact optimum for one feature. These change no result.
FIRST_CUTS_PER_CLUSTER = 12
FEW_CUTS = 1_500  # places for a cut that are all tried, without a coarse grid first
