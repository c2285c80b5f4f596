"""All that a stored game may hold, of which the kept games use only a part: its state, its log, positions and orders.

A line names a place in the JSON, never a class, so that the code may be rearranged.
"""

from nlgm.games.registry import GAMES, game_named
from nlgm.referee.stored.log import ENTRIES
from nlgm.referee.stored.state import State


def formats():
    schemas = {"state": State.model_json_schema()}
    schemas |= {f"entry {kind}": entry.model_json_schema() for kind, entry in ENTRIES.items()}
    for key in GAMES:
        schemas[f"{key} position"] = game_named(key).position_model.model_json_schema()
        schemas[f"{key} order"] = game_named(key).order_adapter.json_schema()
    for name, schema in schemas.items():
        yield from _lines(f"stored {name}", schema, schema.get("$defs", {}))


def _lines(place, shape, definitions):
    if name := shape.get("$ref", "").rpartition("/")[2]:
        yield from _lines(place, definitions[name], definitions)
    elif "discriminator" in shape:
        for tag, reference in shape["discriminator"]["mapping"].items():
            yield from _lines(f"{place}({tag})", {"$ref": reference}, definitions)
    elif "anyOf" in shape:
        for option in shape["anyOf"]:
            yield from _lines(place, option, definitions)
    elif "properties" in shape:
        yield f"{place} requires {sorted(shape.get('required', ()))}"
        for field, inner in shape["properties"].items():
            if not (field == "type" and place.endswith(")")):
                yield from _lines(f"{place}.{field}", inner, definitions)
    elif isinstance(inner := shape.get("items") or shape.get("additionalProperties"), dict):
        yield from _lines(place + ("[]" if "items" in shape else "{}"), inner, definitions)
    elif "enum" in shape or "const" in shape:
        yield from (f"{place} is {value!r}" for value in shape.get("enum") or [shape["const"]])
    else:
        yield f"{place} is {shape.get('type', 'anything')}"
