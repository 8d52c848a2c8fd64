"""Plain definitions of the course's quantities and terms, and finding them in a student's words."""

import re
from collections.abc import Iterable, Iterator
from difflib import get_close_matches
from functools import cache
from typing import NamedTuple
from unicodedata import normalize

from betahat.notation.vocabulary import GREEK
from betahat.regression.language import Notation
from betahat.regression.quantities import QUANTITIES
from betahat.regression.quantity import Quantity
from betahat.study.topics import packaged_yaml

_SPELT_OUT = str.maketrans(
    {letter: f" {name} " for letter, name in GREEK.items()}
    | {"Σ": " sum ", "∑": " sum ", "\u0302": " hat ", "\u0304": " bar ", "'": "", "’": ""}
)
_LONGEST_NAME = 7
# Everyday words that are spelt like a term.
_COMMON = ("what", "that", "its", "table", "sign", "less")
# Shorter words are too like each other for a misspelling to be guessed.
_SHORTEST_GUESSED = 6


class Entry(NamedTuple):
    """A name and its definition. `step` is empty for a term that is no quantity."""

    name: str
    definition: str
    step: str = ""


def words_of(text: str) -> list[str]:
    """The text's words in small letters, with symbols spelt out."""
    return re.findall(r"[^\W_]+", normalize("NFKD", text).translate(_SPELT_OUT).lower())


def _key(words: list[str]) -> str:
    """A name's look-up key, which is the same for “p-value”, “p value” and “p values”."""
    joined = "".join(word for word in words if word != "the")
    return joined.removesuffix("s") if len(joined) > 4 else joined


def definition_of(quantity: Quantity) -> str:
    if quantity.definition:
        return "This question defines it."
    return str(packaged_yaml("glossary.yaml")["steps"].get(quantity.like or quantity.name, ""))


@cache
def _usual_entries() -> dict[str, Entry]:
    """The entries that every question has. Where two have one name, the earlier keeps it."""
    table = packaged_yaml("glossary.yaml")
    found: dict[str, Entry] = {}
    for names, definition in table["terms"].items():
        for name in names.split(", "):
            found.setdefault(_key(words_of(name)), Entry(name, definition))
    for step, names in table["also"].items():
        found |= dict(_entries(QUANTITIES[step], *names))
    for is_by_name in (True, False):
        for each in QUANTITIES.values():
            names = (each.name,) if is_by_name else (each.symbol, each.title, *each.spellings)
            found = dict(_entries(each, *names)) | found
    return found


def _entries(quantity: Quantity, *names: str) -> Iterator[tuple[str, Entry]]:
    for name in names:
        shown = quantity.title if "_" in name else name
        yield _key(words_of(name)), Entry(shown, definition_of(quantity), quantity.name)


class Glossary:
    """The definitions for one question, including any names of its author's own."""

    def __init__(self, own: Iterable[Quantity], notation: Notation) -> None:
        self._table = {**QUANTITIES, **{each.name: each for each in own}}
        self._notation = notation
        self._entries = dict(_usual_entries())
        for letter, steps in zip("ab", notation.letters, strict=True):
            self._entries |= dict(_entries(QUANTITIES[steps[0]], letter))
        for each in self._table.values():
            if each.definition:
                self._entries |= dict(_entries(each, each.name, each.symbol, each.title))

    def of_step(self, step: str) -> tuple[Entry, ...]:
        """The step's own entry, or none if the step is no quantity."""
        if step not in self._table:
            return ()
        quantity = self._table[step]
        name = quantity.title if quantity.kind.is_named_in_words else self._notation.label(step)
        return (Entry(name, definition_of(quantity), step),)

    def named(self, words: list[str]) -> Entry | None:
        """What the words are, if all of them are one name."""
        key = _key(words)
        if key not in self._entries and len(key) >= _SHORTEST_GUESSED:
            key = next(iter(get_close_matches(key, self._entries, 1, 0.86)), "")
        return self._entries.get(key) if key else None

    def found_in(self, words: list[str]) -> list[Entry]:
        """Each name among the words, taking the longest first."""
        found, start = [], 0
        while start < len(words):
            ends = range(min(start + _LONGEST_NAME, len(words)), start, -1)
            end = next((end for end in ends if _key(words[start:end]) in self._entries), start + 1)
            is_asked_about = words[end : end + 1] in ([], ["stand"])
            is_an_article = words[start:end] == ["a"] and not is_asked_about
            # “My” is also a way to write the mean of y.
            is_a_word = is_an_article or words[start:end] == ["my"]
            is_a_label = words[start - 1 : start] == ["part"]
            if not (is_a_word or is_a_label) and (entry := self.named(words[start:end])):
                found.append(entry)
            start = end
        # A lone letter is likelier a slip of the keys, if anything else is named.
        return [each for each in found if each.name != "a"] or found

    def nearest(self, words: list[str]) -> list[str]:
        """Names that are spelt somewhat like one of the words."""
        telling = (word for word in words if len(word) > 2 and word not in _COMMON)
        keys = (get_close_matches(word, self._entries, 1, 0.82) for word in telling)
        return [self._entries[key].name for found in keys for key in found]
