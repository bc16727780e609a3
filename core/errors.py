"""Sentences that users are meant to read."""


class InputError(Exception):
    """Bad input, with a stable code and the values that name its cause.

    `template` must be a string literal: it is the key that the interfaces translate before they
    fill in `values`. Rows, columns and clusters in `values` count from 1.
    """

    def __init__(self, code: str, template: str, /, **values: object) -> None:
        super().__init__(template.format(**values))
        self.code = code
        self.template = template
        self.values = values


def sentence(template: str) -> str:
    """Mark a literal that the interfaces translate and fill in, when it is not an error."""
    return template


class Points(tuple[int, ...]):
    """In a Phrase, points that are shown by their names."""


class Phrase:
    """A literal sentence and its values, for the window to translate. {name} is the cost's name."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template, self.values = template, values
