"""The names that games give to their steps: "Printemps 1452", "Journée 6", "Ronde 3"."""

import re

from nlgm.french import fold

_SEASONS = {"printemps": 0, "ete": 1, "automne": 2, "hiver": 3}
_SEASON = "|".join(_SEASONS)
_UNIT = "journee|jour|tour|ronde|manche"
_ORDINALS = ("premi", "deux", "trois", "quatr", "cinqu", "six", "sept", "huit", "neuv", "dix")
_STEP = re.compile(
    rf"\b(?:(?P<season>{_SEASON}) (?:de |de l'an |de l'annee )?(?P<year>\d{{3,4}})"
    rf"|(?P<year2>\d{{4}})\W{{1,3}}(?:campagne d[e'] ?)?(?P<season2>{_SEASON})"
    rf"|(?P<unit>{_UNIT}) (?:n[o°] ?)?(?P<number>\d{{1,3}})"
    rf"|(?:(?P<number2>\d{{1,3}}) ?(?:e|eme|er|ere|re)"
    rf"|(?P<ordinal>{'|'.join(_ORDINALS)})(?:ieme|ere?)) (?P<unit2>{_UNIT}))\b"
)

Step = tuple[str, int]
"""A way of counting steps, and a rank in it."""


def steps_in(text: str) -> list[Step]:
    steps = []
    for found in _STEP.finditer(fold.__wrapped__(text)):
        if season := found["season"] or found["season2"]:
            steps.append(("season", int(found["year"] or found["year2"]) * 4 + _SEASONS[season]))
        else:
            rank = (
                _ORDINALS.index(found["ordinal"]) + 1 if found["ordinal"] else int(found["number"] or found["number2"])
            )
            steps.append(((found["unit"] or found["unit2"])[:4], rank))
    return steps
