"""French verbs, conjugated from the models of gazetteer/vocabulary/conjugation.toml. Forms are folded."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from nlgm.files import GAZETTEER, read_data
from nlgm.french import fold
from nlgm.grammar.tokens import shared

_PERSONS = ("je", "tu", "il", "nous", "vous", "ils")
_IMPERFECT = ("ais", "ais", "ait", "ions", "iez", "aient")
_FUTURE = ("ai", "as", "a", "ons", "ez", "ont")
_SUBJUNCTIVE = ("e", "es", "e", "ions", "iez", "ent")


@cache
def _tables() -> dict[str, Any]:
    return read_data(GAZETTEER / "vocabulary" / "conjugation.toml")


@cache
def _models() -> dict[str, dict[str, list[str]]]:
    return {
        fold(ending): {tense: fold(text).split() for tense, text in model.items()}
        for ending, model in _tables()["models"].items()
    }


def conjugate(verb: str) -> dict[str, frozenset[str]]:
    """Each form of a folded infinitive, with its tenses ("present", "participle"…) and persons ("je", "ils"…).

    "moved" marks the participle of a verb whose past is made with "être".
    """
    fitting = [end for end in _models() if (verb == end[1:] if end[0] == "=" else verb.endswith(end))]
    if not fitting:
        raise ValueError(f"{verb!r} is listed as a verb but is not an infinitive")
    ending = max(fitting, key=len)
    root, with_etre = verb.removesuffix(ending.removeprefix("=")), verb in map(fold, _tables()["with_etre"])
    return {root + tail: features for tail, features in _paradigm(ending, with_etre=with_etre).items()}


@cache
def _paradigm(ending: str, *, with_etre: bool) -> dict[str, frozenset[str]]:
    """What follows the root, in each form of a model's verbs."""
    tails: dict[str, set[str]] = {}
    for tail, features in _tails(ending, with_etre=with_etre):
        tails.setdefault(tail, set()).update(features)
    return {tail: shared(frozenset(features)) for tail, features in tails.items()}


def _tails(ending: str, *, with_etre: bool) -> Iterator[tuple[str, tuple[str, ...]]]:
    model = _models()[ending]
    past_stem = model.get("imperfect", [model["present"][3].removesuffix("ons")])[0]
    subjunctive = model.get("subjunctive") or [model["present"][5].removesuffix("ent") + end for end in _SUBJUNCTIVE]
    yield ending.removeprefix("="), ("infinitive",)
    yield past_stem + "ant", ("gerund",)
    moved = ("moved",) if with_etre else ()
    for agreement in ("", "e", "s", "es"):
        for participle in model["participle"]:
            yield participle + agreement, ("participle", *moved)
    for index, person in enumerate(_PERSONS):
        yield model["present"][index], ("present", person)
        if index not in (3, 4) or "subjunctive" in model:
            yield subjunctive[index], ("present", person)
        yield past_stem + _IMPERFECT[index], ("imperfect", person)
        for stem in model["future"]:
            yield stem + _FUTURE[index], ("future", person)
            yield stem + _IMPERFECT[index], ("conditional", person)
