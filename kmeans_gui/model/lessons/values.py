"""Between TOML's values and the annotated types of fields."""

import json
from collections.abc import Collection, Mapping
from difflib import get_close_matches
from enum import StrEnum
from math import isfinite
from types import NoneType
from typing import Any, TypeAliasType, Union, get_args, get_origin

from core.errors import InputError
from kmeans_gui.model.lessons.mistakes import at_key
from kmeans_gui.ui.terms import first_few
from kmeans_gui.ui.translation import tr

type Keys = dict[str, Any]

LISTED = 12


def checked_keys(given: Keys, kinds: Mapping[str, Any], required: Collection[str] = ()) -> Keys:
    """Each value as its kind, which is a type annotation."""
    found = {}
    for key in (*given, *required):
        with at_key(key):
            if key not in kinds:
                raise _unknown_key(key, kinds)
            if key not in given:
                raise InputError("lesson-key-missing", "It is missing.")
            try:
                found[key] = _converted(given[key], kinds[key])
            except TypeError, ValueError:
                raise InputError("lesson-value", "It must be {kind}.", kind=_described(kinds[key])) from None
    return found


def check_choice(value: str, choices: Collection[str]) -> None:
    if value not in choices:
        raise InputError(
            "lesson-choice",
            "“{value}” is not one of these: {choices}.",
            value=value[:80],
            choices=first_few([*get_close_matches(value[:80], choices, LISTED, cutoff=0)], LISTED),
        )


def _unknown_key(key: str, known: Collection[str]) -> InputError:
    if close := get_close_matches(key[:80].lower(), known, 1):
        return InputError("lesson-key", "There is no such key. Did you mean “{close}”?", close=close[0])
    return InputError("lesson-key", "There is no such key.")


def _alternatives(kind: Any) -> list[Any]:
    if isinstance(kind, TypeAliasType):
        return _alternatives(kind.__value__)
    if get_origin(kind) is Union:
        return [each for part in get_args(kind) if part is not NoneType for each in _alternatives(part)]
    return [kind]


def _converted(value: Any, kind: Any) -> Any:
    *others, kind = _alternatives(kind)
    for other in others:
        try:
            return _converted(value, other)
        except TypeError, ValueError:
            continue
    if get_origin(kind) is tuple and type(value) is list:
        parts = get_args(kind)
        parts = parts[:1] * len(value) if parts[-1] is ... else parts
        return tuple(_converted(item, part) for item, part in zip(value, parts, strict=True))
    if isinstance(kind, type) and issubclass(kind, StrEnum):
        return kind(value)
    if type(value) is int and abs(value) >= 2**63:  # TOML's own limit
        raise ValueError(value)
    if kind is float and type(value) in (int, float) and isfinite(value):
        return float(value)
    if type(value) is not kind or kind is float:
        raise TypeError(value)
    return value


def _described(kind: Any) -> str:
    words = {
        int: tr("a whole number"),
        float: tr("a number"),
        bool: tr("true or false"),
        str: tr("text in quotes"),
        dict: tr("a table of keys"),
    }

    def word(one: Any) -> str:
        if get_origin(one) is tuple:
            item, *rest = get_args(one)
            if rest == [...]:
                return tr("a list, each item {kind}", kind=_described(item))
            return tr("a list of {count}, each {kind}", count=len(rest) + 1, kind=_described(item))
        return words.get(one) or tr(" or ").join(f'"{choice}"' for choice in one)

    return tr("; or ").join(map(word, _alternatives(kind)))


def toml_value(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {toml_value(each)}" for key, each in value.items()) + " }"
    if isinstance(value, tuple | list):
        return "[" + ", ".join(map(toml_value, value)) + "]"
    if isinstance(value, str) and "\n" in value and "'''" not in value and _is_plain(value):
        return f"'''\n{value}'''"
    # JSON spells strings, numbers and truth as TOML does, but for this one character.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")


def _is_plain(text: str) -> bool:
    return text.replace("\n", "").replace("\t", "").isprintable()
