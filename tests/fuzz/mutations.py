"""Seeded damage to real texts and data, and the judge of what it does.

The suite's run is short. `NLGM_FUZZ=50 NLGM_FUZZ_SEED=7 pytest tests/fuzz` runs 50 times as long, on other inputs.
"""

import copy
import json
import os
import random
import re
import traceback
from contextlib import contextmanager

from nlgm.errors import InputError

SCALE = int(os.environ.get("NLGM_FUZZ", "1"))
SEED = int(os.environ.get("NLGM_FUZZ_SEED", "0"))
SCRAPS = (
    *"\n.,;:!?()[]<>«»\"'’-–—/|*_~=+#@&%{}\\\t\r\0\ud83d\u0301\u200b\u202e\xa0İßﬁ²½٣😀",
    *("\n\n", "\n- ", "\n> ", "->", "~~", "0", "-1", "1,5", "9" * 30, "2d6", "mille", "31/02/2024", "25:61"),
    *("et", "ou", "ne", "pas", "si", "sinon", "puis", "le", "lui", "y", "tous", "non, finalement", "EDIT :", "sauf"),
    *("[quote]", '[quote="MJ"]', "[/quote]", "[s]", "[/s]", "[b]", "[list][*]", "[table][tr][td]", "[url=", "[code]"),
    *("<div>", "</div>", "<blockquote>", "<br>", "<!--", "&#xD800;", "&amp;", "a écrit :"),
)
VALUES = (None, True, False, 0, 1, -1, 13, 999, 10**9, 10**400, 0.5, 1e308, "", " ", "x", "\0", [], {}, [[]], {"": {}})
_ENGLISH = re.compile(r"\b(?:should|must|the|invalid|expected|unable|cannot|Error|NoneType|out of range)\b")
_WORDS = re.compile(r"\w+|\W")


def chances(name, rounds):
    """One generator a round, so that a failing round does not depend on those before."""
    return (random.Random(f"{SEED}|{name}|{number}") for number in range(rounds * SCALE))


def garbled(chance, text, others=(), pieces=_WORDS):
    """The text with some of its pieces lost, repeated, swapped, or taken from `others`."""
    parts = pieces.findall(text)
    for _ in range(chance.randint(1, 4)):
        start = chance.randint(0, len(parts))
        end = start + chance.choice((0, 0, 1, 1, 2, 5, 12))
        source = pieces.findall(chance.choice([*others, text]))
        loan = chance.randint(0, len(source))
        borrowed = source[loan : loan + chance.choice((1, 3, 9, 30))]
        scrap = chance.choice(SCRAPS)
        stretch = parts[start:end]
        parts[start:end] = chance.choice(([], stretch * 2, stretch[::-1], borrowed, borrowed, [scrap], [f" {scrap} "]))
    return "".join(parts)


def slipped(chance, text):
    """The text as a hurried player types it: one or two letters or words lost, swapped or wrong, or a stray break."""
    for _ in range(chance.randint(1, 2)):
        pieces, joint = chance.choice([(list(text), ""), (text.split(" "), " ")])
        at = chance.randrange(len(pieces) or 1)
        pair, stray = pieces[at : at + 2], chance.choice(chance.choice([pieces or "e", "\n\n.,:0123"]))
        pieces[at : at + 2] = chance.choice([pair[1:], pair[::-1], [stray, *pair[1:]], [stray, *pair]])
        text = joint.join(pieces)
    return text


def altered(chance, data):
    """A copy of JSON data with one or two values changed, mostly for ones that could pass for right."""
    data = copy.deepcopy(data)
    for _ in range(chance.choice((1, 1, 2))):
        if not (places := list(_places(data))):
            break
        depth = chance.choice(list({depth for _, _, depth in places}))
        box, key, _ = chance.choice([place for place in places if place[2] == depth])
        alike = [other[at] for other, at, _ in places if type(other[at]) is type(box[key])]
        namesakes = [other[at] for other, at, _ in places if at == key]
        names = [at for _, at, _ in places if isinstance(at, str)]
        way = chance.randrange(8)
        if way == 0:
            del box[key]
        elif way == 1 and isinstance(box, dict):
            box[chance.choice(names)] = box.pop(key)
        elif way == 1:
            box.append(copy.deepcopy(box[key]))
        elif way < 4 and type(box[key]) is int:
            box[key] += chance.choice((-2, -1, 1, 2, 10))
        else:
            box[key] = copy.deepcopy(chance.choice(chance.choice((VALUES, alike, namesakes, names or VALUES))))
    return data


def _places(box, depth=0):
    for key in box if isinstance(box, dict) else range(len(box)):
        yield box, key, depth
        if isinstance(box[key], dict | list):
            yield from _places(box[key], depth + 1)


def is_french(message):
    """What stands between guillemets is the user's."""
    return bool(message.strip()) and not _ENGLISH.search(re.sub(r"(?s)«.*»", "", message))


class Trials:
    """Counts the inputs that were taken, and keeps one example of each crash: a run goes on to its end."""

    def __init__(self):
        self.taken = 0
        self.faults = {}

    @contextmanager
    def of(self, given):
        try:
            yield
        except InputError as error:
            if not is_french(error.message):
                self.faults.setdefault(error.message[:40], f"{error.message}\n{json.dumps(given)}")
        except Exception as error:
            last = traceback.extract_tb(error.__traceback__)[-1]
            told = f"{traceback.format_exc(-4)}{json.dumps(given)}"
            self.faults.setdefault((last.filename, last.lineno), told)
        else:
            self.taken += 1

    def check(self):
        assert not self.faults, "\n\n".join(self.faults.values())
        assert self.taken, "every input was refused, so nothing was tried"
