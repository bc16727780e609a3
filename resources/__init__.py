"""Icons, samples, lessons and translations, read with importlib.resources."""
