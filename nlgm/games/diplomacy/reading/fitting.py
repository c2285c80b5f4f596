"""How well a frame suits the position: what tips the choice between two ways of cutting a sentence."""

from collections.abc import Callable

from nlgm.games.diplomacy.reading.ground import Ground
from nlgm.games.diplomacy.reading.senses import is_located
from nlgm.grammar.frames import Frame, Part
from nlgm.grammar.tokens import Gap

SUBJECTS = ("unit", "origin", "origin_left", "mover", "agent", "helper")
STAND_INS = ("he", "group", "all", "others", "nobody")
_NO_SUBJECT = 3
_FOREIGN_UNIT = 3
_UNKNOWN_NAME = 2


def fit(frame: Frame, ground: Ground) -> int | None:
    units = frame.all(*SUBJECTS)
    if frame.kind == "support":
        units = frame.all("unit", "helper")
    two_origins = frame.first("unit") is frame.parts[0] and frame.has("origin", "origin_left")
    if frame.kind == "move" and two_origins and not _same_place(units):
        return None
    cost = sum(_FOREIGN_UNIT for part in units if part.values and ground.mine.isdisjoint(part.values))
    cost += sum(_UNKNOWN_NAME for part in frame.parts if not part.values)
    if frame.kind in ("move", "stay", "support", "disband") and not units:
        cost += 1 if frame.has(*STAND_INS) else _NO_SUBJECT
    if len(frame.all("unit")) > 1 and _is_singular(frame):
        cost += 4
    if units and units[0] is not frame.parts[0] and units[0].token.gap and _has_its_verb(frame, units[0]):
        return None
    if frame.has("addressee") and (
        frame.kind == "stub"
        or (len(units) > 1 and _is_singular(frame))
        or ground.mine.isdisjoint(frame.parts[0].values)
    ):
        return None
    denied = next((index for index, token in enumerate(frame.tokens) if token.negated), len(frame.parts))
    if any(part.token.gap and part.kind == "to_place" for part in frame.parts[denied + 1 :]):
        return None  # "ne va pas rester les bras croisés : direction Toulon"
    if units and _is_cut_off(frame, units[0]):
        cost += 5
    extra = _CHECKS[frame.kind](frame, units, ground) if frame.kind in _CHECKS else 0
    return None if extra is None else cost + extra


def targets_of(frame: Frame) -> list[Part]:
    return [part for part in frame.all("to", "target", "terse") if part.kind.endswith("place")]


def _is_singular(frame: Frame) -> bool:
    """Whether the verb that follows the subject is in the singular."""
    verb = next((part.token for part in frame.parts if "unit" not in part.roles and part.kind != "and"), None)
    return bool(verb and verb is not frame.parts[0].token and "il" in verb.features and "ils" not in verb.features)


def _is_broken(frame: Frame) -> bool:
    """Whether punctuation parts the frame's words."""
    return any(part.gap for part in frame.parts[1:])


def _has_line_break(frame: Frame, after: Part) -> bool:
    return any(part.gap >= Gap.LINE for part in frame.parts[frame.parts.index(after) + 1 :])


def _has_its_verb(frame: Frame, unit: Part) -> bool:
    """Whether a verb of moving comes before the unit, which is yet the subject of another."""
    after = frame.parts[frame.parts.index(unit) + 1 :][:1]
    moved = frame.kind == "move" and frame.parts[0].kind in ("go", "send", "retreat")
    return moved and any(part.token.features & {"present", "future"} for part in after)


def _is_cut_off(frame: Frame, unit: Part) -> bool:
    """ "… tiennent la place, ceux de Pau…": a verb that has its subject takes no unit beyond a comma."""
    verb = frame.parts[0].token
    third = bool(verb.features & {"il", "ils"}) and not verb.features & {"je", "infinitive"}
    intransitive = frame.parts[0].value == "hold" and not unit.token.marks.get("sign") and not verb.marks.get("echo")
    return third and unit is frame.parts[1] and (_after_comma(unit) or intransitive)


def _after_comma(part: Part) -> bool:
    return part.gap == Gap.PAUSE and not part.token.marks.get("sign")


def _same_place(parts: list[Part]) -> bool:
    return len({part.values for part in parts}) == 1


def _move(frame: Frame, units: list[Part], ground: Ground) -> int | None:
    targets = targets_of(frame)
    if len(targets) > 1 and len(targets) != len(units) and (len(units) > 1 or _has_line_break(frame, targets[0])):
        return None
    apart = [part for part in targets if part.kind == "place" and _after_comma(part) and part is not frame.parts[0]]
    if (
        len(units) < 2
        and any(not ground.mine.isdisjoint(part.values) for part in apart)
        and not frame.has("arrow", "dash")
    ):
        return None  # "Guéret attaque, Limoges et Angoulême soutiennent"
    if frame.has("keep") and frame.parts[-1].kind != "for_place":
        return None  # only "laisser Dijon pour Langres" leaves it
    opening = (
        frame.parts[0].gap >= Gap.CLAUSE and bool(units) and units[0].token.marks.get("unit")
    )  # "Vers Dole, celui de…"
    if frame.has("fronted") and not _is_next_door(
        units[0]._replace(gap=Gap.NONE) if opening else units[0], targets[0], ground
    ):
        return None
    cost = 2 * (len(targets) - 1) if len(targets) > 1 and not frame.has("respectively") else 0
    if not frame.has("respectively"):
        cost += sum(5 for part in targets[1:] if part.kind == "place" and not ground.mine.isdisjoint(part.values))
    bracketed = bool(units) and units[0].token.marks.get("sign") == "("
    if frame.has("fronted") and targets[0].kind != "to_place" and units[0].kind != "for_place" and not bracketed:
        return None
    labelled = frame.parts[1].token.marks.get("sign") in (":", "(") if len(frame.parts) > 2 else False
    if (
        frame.has("agent")
        and units[0].kind == "of_place"
        and not (labelled and _is_next_door(units[0], targets[0], ground))
    ):
        return None  # only "Beauvais : attaque de Rouen" names the attacker so
    if frame.has("agent") and not frame.has("attack", "take"):
        cost += 2 if frame.has("from_place") or _is_next_door(units[0], targets[0], ground) else 20
    if frame.has("unit") and frame.parts[0].token.marks.get("backer") and frame.parts[1].token.gap:
        cost += 4  # "Guéret, soutenu par Limoges et Angoulême, attaque"
    if any(part.token.marks.get("unit") for part in targets) and not frame.has("attack", "take"):
        cost += 5
    if len(units) == 1 and targets and targets[0].values:
        cost += not any(ground.reaches(unit, to) for unit in units[0].values for to in targets[0].values)
    return cost


def _is_next_door(unit: Part, target: Part, ground: Ground) -> bool:
    """Whether the unit is the author's, and the target is within its reach and holds no unit of theirs."""
    near = unit.value in ground.mine and ground.reaches(unit.value, target.value) and not _after_comma(unit)
    return near and target.value not in ground.mine


def _stay(frame: Frame, units: list[Part], ground: Ground) -> int | None:
    if frame.parts[0].kind == "nobody" and (_is_broken(frame) or is_located(frame.parts[-1].token)):
        return None
    verb = frame.parts[-1]
    if verb.value == "weak" and verb.gap and "je" in verb.token.features and "il" not in verb.token.features:
        return None  # "… touche Beauvais, alors j'attends"
    if frame.has("go", "send") and not frame.has("hold"):
        if frame.negated or frame.has("nobody"):
            return 0
        return None if _is_broken(frame) else 5
    spot = frame.first("spot")
    if spot and spot.token.gap and not spot.token.marks.get("sign"):
        return None
    if spot and units and not _same_place([*units, spot]):
        return None if frame.has("defend") else 6
    return 6 if frame.parts[-1].token.marks.get("transitive") else 0


def _support(frame: Frame, units: list[Part], ground: Ground) -> int | None:
    if frame.has("listed") and not frame.parts[0].token.marks.get("echo"):
        return None
    verb = frame.first("support")
    if verb and verb.token.gap == Gap.LINE and verb is not frame.parts[0] and _is_label(frame, verb):
        return None  # a form's next field, "Soutien : Nevers"
    if frame.negated and frame.parts[-1].kind == "hold" and frame.parts[-1].token.gap:
        return None  # "ne soutient personne et reste"
    helped = frame.first("helped", "second")
    if helped and verb and _is_complete(verb, helped):
        return None  # "(Niort en soutien), Nantes à Angers"
    cost = 0 if helped or frame.has("goal", "object", "attack", "go", "take") else 1
    if frame.parts[0].kind in ("from_place", "with_place") and verb and verb.gap and not verb.token.features:
        cost += 4  # "j'attaque depuis Agen, soutien d'Auch"
    pronoun = any(part.token.key in ("le", "la", "les", "l") for part in frame.all("object"))
    tailed = (
        helped
        and verb
        and verb.token.key.startswith("en ")
        and helped.kind == "place"
        and frame.parts[-1].token.features
    )
    if helped and (pronoun or tailed or any(helped.values == unit.values for unit in units)):
        cost += 4
    tail = frame.parts[frame.parts.index(helped) + 1 :] if helped else ()
    if tail and tail[0].token.gap >= Gap.PAUSE and tail[0].token.features and not tail[0].token.marks.get("sign"):
        cost += 3
    if frame.has("second") and frame.parts[0].token.features and "present" in frame.parts[0].token.features:
        cost += 0 if frame.parts[0].token.marks.get("echo") or "je" not in frame.parts[0].token.features else 4
    if not frame.has("support") and frame.has("hold") and frame.parts[-1].kind != "hold":
        return None  # "reste sur place pour protéger Tours" is no support
    return cost


def _is_complete(verb: Part, helped: Part) -> bool:
    """Whether a comma or a closing bracket ends the support before the place that follows."""
    closed = verb.token.marks.get("bracketed") and helped.gap and not helped.token.marks.get("bracketed")
    return bool(closed) or (verb.token.key.startswith("en ") and _after_comma(helped))


def _is_label(frame: Frame, part: Part) -> bool:
    return any(other.token.marks.get("sign") == ":" for other in frame.parts[frame.parts.index(part) + 1 :][:1])


def _backing(frame: Frame, units: list[Part], ground: Ground) -> int | None:
    cost = sum(1 for part in frame.all("backer") if ground.mine.isdisjoint(part.values))
    verb = next((part for part in frame.parts if part.kind == "support"), None)
    if verb and verb.token.features and not verb.token.marks.get("echo") and not _is_label(frame, verb):
        return None
    return cost + (2 if verb else 1 if frame.has("helped") else 0)


def _mutual(frame: Frame, units: list[Part], ground: Ground) -> int | None:
    count = len(frame.all("unit", "between_place"))
    if count == 0:
        return 0 if frame.parts[0].token.key in ("vice versa", "inversement", "reciproquement") else None
    reflexive = frame.has("mutual") or frame.parts[-1].token.marks.get("reflexive")
    return 0 if count > 1 and reflexive else None


def _pair(frame: Frame, units: list[Part], ground: Ground) -> int | None:
    end = frame.parts[-1]
    announced = frame.parts[0].kind == "for_place" or end.token.marks.get("sign") in (":", "|", "=", ")")
    called = frame.has("and") and frame.parts[-2].token.key == "," and len(frame.parts) == 3
    beside = (
        frame.parts[-2].token.key == "/" or end.token.marks.get("sign") == "("
    )  # "Caen/Avranches", "Caen (Avranches)"
    if beside and len(units) == 1 and frame.has("target") and ground.reaches(units[0].value, end.value):
        return 3 if units[0].value in ground.mine and end.value not in ground.mine else None
    called &= frame.has("to")
    if frame.parts[-2].kind == "and" and not (called and not ground.mine.isdisjoint(frame.parts[0].values)):
        return None  # "Dijon, à Dole !" calls on a unit
    elided = frame.parts[0].token.marks.get("unit") and _is_next_door(
        frame.parts[0]._replace(gap=Gap.NONE), end, ground
    )  # "… celle de Pau"
    if (end.token.marks.get("unit") and not elided) or (end.token.gap and not announced and not called):
        return None
    if end.kind == "of_place" or frame.has("he", "all", "nobody") or frame.has("addressee"):
        return None
    return (2 if frame.has("target") else 0) + 3 * (len(units) > 1)


def _build(frame: Frame, units: list[Part], ground: Ground) -> int | None:
    if ground.position.phase != "adjustment":
        return 1
    sites = frame.all("site")
    weak = any(part.value == "weak" for part in frame.all("build") if part.kind == "build")
    if weak and any(part.token.marks.get("unit") and not ground.mine.isdisjoint(part.values) for part in sites):
        return None
    return sum(5 for part in sites if part.kind != "to_place" and not ground.mine.isdisjoint(part.values)) + weak


def _disband(frame: Frame, units: list[Part], ground: Ground) -> int | None:
    if frame.has("leave"):
        return 2 if ground.position.phase == "adjustment" else None
    return 0 if ground.position.phase != "movement" else 2


_CHECKS: dict[str, Callable[[Frame, list[Part], Ground], int | None]] = {
    "stub": lambda frame, units, ground: None if _is_broken(frame) else 0,
    "follow": lambda frame, units, ground: None if any(part.token.gap for part in targets_of(frame)) else 0,
    "same": lambda frame, units, ground: (
        None if frame.has("goal", "instead") and " " not in frame.parts[-2].token.key else 0
    ),
    "move": _move,
    "stay": _stay,
    "support": _support,
    "backing": _backing,
    "mutual": _mutual,
    "pair": _pair,
    "build": _build,
    "disband": _disband,
}
