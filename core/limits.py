"""The largest input that the product accepts."""

MAX_ROWS = 2_000_000
MAX_COLUMNS = 2_000
MAX_CELLS = 20_000_000
MAX_BYTES = 500_000_000
MAX_PIXELS = 50_000_000
MAX_K = 256
MAX_LEVELS = 20  # of a text column that is a feature
MAX_MEDOID_ROWS = 5_000  # medoids take the distance between every two points
