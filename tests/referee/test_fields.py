from typing import Annotated, Literal

import pytest
from pydantic import Field

from nlgm.games.registry import GAMES, game_named
from nlgm.models import Called, Json, Model, labels
from nlgm.referee.demos import demo_position
from nlgm.referee.fields import FieldError, form_of, from_form
from nlgm.referee.preparing import sketch


class Purse(Model):
    gold: int = Field(5, title="Or", ge=0)
    towns: list[Annotated[str, Field(max_length=5), Called("Ville", "towns")]] = Field([], title="Villes")


class Realm(Model):
    purses: dict[Annotated[str, Called("Joueur")], Purse] = Field(title="Bourses")
    seasons: tuple[Literal["dry", "wet"], ...] = Field(
        (), title="Saisons", json_schema_extra=labels(dry="Sèche", wet="Humide")
    )
    truce: bool | None = Field(None, title="Trêve")
    map: str | Json = Field("plaine", title="Carte")


def every_field(field):
    yield field
    for part in field.parts:
        yield from every_field(part)


def test_a_model_becomes_titled_fields():
    purses, seasons, truce, chart = form_of(Realm).parts
    key, purse = purses.parts
    gold, towns = purse.parts
    assert (purses.kind, purses.required, key.title) == ("table", True, "Joueur")
    assert (gold.kind, gold.title, gold.default) == ("integer", "Or", 5)
    assert (towns.parts[0].title, towns.parts[0].among) == ("Ville", "towns")
    assert seasons.parts[0].choices == (("dry", "Sèche"), ("wet", "Humide"))
    assert (truce.nullable, truce.choices) == (True, ((True, "Oui"), (False, "Non")))
    assert chart.kind == "kept"


@pytest.mark.parametrize(
    ("purse", "message", "path"),
    [
        ({"gold": -1}, "« Bourses › Ana › Or » doit valoir au moins 0.", ["gold"]),
        ({"towns": ["Caen", "Limoges"]}, "« Bourses › Ana › Villes › n° 2 » dépasse 5 caractères.", ["towns", 1]),
    ],
)
def test_a_fault_is_named_by_its_titles_and_found_by_its_path(purse, message, path):
    with pytest.raises(FieldError) as refusal:
        from_form(Realm, {"purses": {"Ana": purse}}, "realm")
    assert (refusal.value.message, refusal.value.path) == (message, ["realm", "purses", "Ana", *path])


@pytest.mark.parametrize("key", GAMES)
def test_every_field_of_a_game_reads_in_french_and_its_names_are_offered(key):
    game = game_named(key)
    offered = sketch(game, demo_position(game)).names
    for field in (*every_field(form_of(game.position_model)), *every_field(form_of(game.options_model))):
        assert field.title or not field.name or field.kind == "kept", field.name
        assert not [label for _, label in field.choices if label[0].islower()], field.title
        assert field.among in (None, *offered)
