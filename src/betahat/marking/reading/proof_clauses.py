"""The equations on a line of a proof, and the role that the words before each give it."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from betahat.marking.reading.proof_asides import in_asides, need_not_hold
from betahat.marking.reading.proof_spelling import SQUARED
from betahat.marking.reading.runs import maths_of, runs
from betahat.marking.reading.tokens import (
    RELATIONS,
    Kind,
    Tokens,
    has,
    outside_brackets,
    split,
    text_of,
    traced,
    words,
    words_in,
)
from betahat.marking.reading.traced import Traced

# “to show”, “prove that”, “Claim:”
_AIM = (
    r"(?i)\b(to (show|prove)|(show|prove) that|^\W*(show|prove)|claim|wts|rtp|goal|aim|theorem)\b"
)
_SUPPOSING = words(
    "if unless suppose provided when whenever at for any assume assumes assuming assumption"
)
# A value may follow these at once. After a pause comes the result: “Substituting, …”.
_PUTTING_IN = words("put putting substitute substituting")
_CITING = words("since as because using by where with given use uses used from")
_CITING_STEMS = ("recall",)
_CONCLUDING = words("so then get have gives")
_NAMING = words("where here with call put set")
_NAMING_AT_ONCE = words("take taking")
_NAMING_STEMS = ("let", "defin", "writ", "denot")

_REVERSED = {"<": ">", "≤": "≥"}
_EQUATION_NUMBER = r"(?<=[^\s=+*/^−-]) +[(\[]\d{1,2}(\.\d{1,2})?[)\]]$"  # The end of `a = b (2)`
_BULLET = r"^[-–] +(?=\D)"  # The start of `- a = b`
_R_SQUARED = rf"^r{SQUARED}"  # The start of `r^2 = 1`
# Some books write the sample variances and covariance with a small s.
_SMALL_SXY = dict.fromkeys(("s_{xy}", "s_xy", "sxy"), "cov")
_SMALL_S_LABEL = r"^s_\{?(xx|xy|yy)\}?(?= *=)"  # The start of `s_{xx} =`
_SAMPLE_MOMENTS = {"xy": "cov", "xx": "var(x)", "yy": "var(y)"}


class Role(Enum):
    """What an equation is for."""

    AIM = auto()  # “We want to show that …”
    SUPPOSED = auto()  # “if …”
    REASON = auto()  # “…, since …”
    ASIDE = auto()  # “for example, …”: a claim if it is true, and otherwise only supposed
    CLAIM = auto()


_IF_IN_BRACKETS = {Role.CLAIM: Role.REASON, Role.ASIDE: Role.SUPPOSED}
_IF_IN_AN_ASIDE = {Role.CLAIM: Role.ASIDE, Role.REASON: Role.SUPPOSED}


class Clause(NamedTuple):
    """One equation on a line of a proof.

    `texts` are the ways to take it. It `defines` a name if it comes after a word such as “let”.
    """

    texts: tuple[Traced, ...]
    role: Role = Role.CLAIM
    defines: bool = False


def clauses(tokens: Tokens) -> Iterator[Clause]:
    """A line's clauses in the order written, and then the reasons that are given in brackets."""
    whole_line = [token for token in maths_of(tokens) if token.text not in ".:,"]
    aside = in_asides(tokens)
    end = 0
    last = None
    for run in runs(tokens):
        maths = maths_of(tokens[run.start : run.stop])
        if not (maths == whole_line or has(maths, *RELATIONS)):
            continue
        lead = text_of(maths_of(tokens[end : run.start]))
        last = _clause(maths, lead, last)
        end = run.stop
        if need_not_hold(maths, has(tokens, Kind.WORD), last.defines):
            yield last._replace(role=Role.SUPPOSED)
        elif last.role in _IF_IN_AN_ASIDE and not aside.isdisjoint(maths):
            yield last._replace(role=_IF_IN_AN_ASIDE[last.role])
        else:
            yield last
    for remark in (token for token in tokens if has(token.inside, *RELATIONS)):
        for clause in clauses(remark.inside):
            role = _IF_IN_BRACKETS.get(clause.role, clause.role) if last else clause.role
            yield clause._replace(role=role)


def introduces_a_name(lead: str) -> bool:
    """Whether these words have a “let” or “where”, with no “so” or “then” after it."""
    said = words_in(lead.lower())
    if said and said[-1] in _NAMING_AT_ONCE:
        return True
    for word in reversed(said):
        if word in ("so", "then"):
            return False
        if word in _NAMING or word.startswith(_NAMING_STEMS):
            return True
    return False


def _clause(maths: Tokens, lead: str, previous: Clause | None) -> Clause:
    """One equation as a clause, given the words that lead up to it."""
    # In “at x = x̄, ŷ = ȳ”, only the x is supposed.
    is_at_an_x = lead == "," and previous and previous.texts[0].text.startswith(("x =", "x="))
    if previous and lead.lstrip(" \t,;") in ("", "and", ": and") and not is_at_an_x:
        role, defines = previous.role, previous.defines
    else:
        role, defines = _role_after(lead, is_first=previous is None), introduces_a_name(lead)
    # After words, a leading = has its left side in them, and not on the line above.
    is_cut_off = maths[0].kind in RELATIONS and words_in(lead)
    if is_cut_off or maths[0].kind is Kind.ARROW:
        maths = maths[1:]
    return Clause(
        tuple(dict.fromkeys(_interpretations(traced(_largest_first(maths))))), role, defines
    )


def _largest_first(maths: Tokens) -> Tokens:
    """A chain with < or ≤ in it turned round, as the grammar wants it."""
    signs = [token for token in outside_brackets(maths) if token.kind in RELATIONS]
    compared = {sign.text for sign in signs if sign.kind is Kind.COMPARE}
    if not compared or maths[0] in signs or not compared <= _REVERSED.keys():
        return maths
    turned, *sides = split(maths, *RELATIONS)[::-1]
    for sign, side in zip(signs[::-1], sides, strict=True):
        turned += [sign._replace(text=_REVERSED.get(sign.text, sign.text)), *side]
    return turned


def _role_after(lead: str, is_first: bool) -> Role:
    """The role that these words give to the equation after them."""
    said = words_in(lead.lower())
    if re.search(_AIM, lead):
        return Role.AIM
    if said and (said[-1] in _SUPPOSING or (said[-1] in _PUTTING_IN and lead[-1].isalpha())):
        return Role.SUPPOSED
    is_cited = any(word in _CITING or word.startswith(_CITING_STEMS) for word in said)
    # As in “using this we get”. A capital “So” starts a sentence, which may yet give a reason.
    is_concluded = not _CONCLUDING.isdisjoint(words_in(lead))
    return Role.REASON if is_cited and not (is_first or is_concluded) else Role.CLAIM


def _interpretations(piece: Traced) -> Iterator[Traced]:
    """Each text that an equation may be meant as."""
    yield piece.sub(_EQUATION_NUMBER, "")
    yield piece
    yield piece.sub(_BULLET, "")
    if "var(" in piece.text:
        yield piece.replaced(_SMALL_SXY)
    elif "/" in piece.text or "frac" in piece.text:
        yield piece.sub(_SMALL_S_LABEL, lambda label: _SAMPLE_MOMENTS[label[1]])
    if "r2" not in piece.text:
        yield piece.sub(_R_SQUARED, "r2")
