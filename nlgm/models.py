"""Validated data (positions, maps, orders), and validation errors told in French.

Every field that an MJ may edit has a French `title`: the web forms are drawn from the models.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import Any, Self, TypeVar, cast

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from nlgm.errors import InputError
from nlgm.french import number, quoted

Json = dict[str, Any]
T = TypeVar("T")
FAULTS_SHOWN = 5
_FAULTS_COUNTED = FAULTS_SHOWN + 100


class Model(BaseModel):
    """Immutable, and strict about unknown keys: a misspelt key must not be ignored in silence."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, populate_by_name=True, defer_build=True)

    def changed(self, /, **changes: Any) -> Self:
        """A copy with these fields changed. The new values are not validated."""
        return self.model_copy(update=changes)


class Order(Model):
    """A game's orders subclass this, each with its own `type: Literal[...]`."""

    type: str

    def to_json(self) -> Json:
        """The contract's form. Optional fields appear only when given; a required one may be null."""
        fields = self.__pydantic_serializer__.to_python(self, mode="json", by_alias=True, exclude_defaults=True)
        return {"type": self.type, **fields}


@dataclass(frozen=True, slots=True)
class Called:
    """In `Annotated`, what a form calls a key, a value or an item, which have no `title` of their own."""

    title: str
    among: str | None = None
    """The kind of names to offer: "players", or a key of `Game.names`."""
    sole: bool = False
    """True when a name put in one list of a table leaves the others: a centre has one owner."""


def labels(**french: str) -> dict[str, Any]:
    """`json_schema_extra` for a `Literal` field: what a form shows for each of its values."""
    return {"labels": french}


def validate(shape: type[T] | TypeAdapter[T], data: object, what: str) -> T:
    """Validate `data`, or raise an `InputError` that starts with `what` ("Position invalide")."""
    adapter = shape if isinstance(shape, TypeAdapter) else _adapter(cast(type, shape))
    try:
        return cast(T, adapter.validate_python(data))
    except ValidationError as error:
        raise InputError(f"{what} : {describe(error.errors())}") from None


def refuse_faults(what: str, faults: Iterable[str], code: str = "invalid_input") -> None:
    """Raise an `InputError` that starts with `what` and lists the first few faults, if there is any."""
    if found := list(islice(faults, _FAULTS_COUNTED)):
        more = f" ; et {len(found) - FAULTS_SHOWN} de plus" if len(found) > FAULTS_SHOWN else ""
        more += " au moins" * (len(found) == _FAULTS_COUNTED)
        raise InputError(f"{what} : {' ; '.join(found[:FAULTS_SHOWN])}{more}.", code)


@cache
def _adapter(shape: type) -> TypeAdapter[Any]:
    return TypeAdapter(shape)


_EXPECTED = {
    "int": "un nombre entier",
    "float": "un nombre",
    "finite": "un nombre",
    "decimal": "un nombre",
    "string": "un texte",
    "bool": "true ou false",
    "list": "une liste",
    "tuple": "une liste",
    "set": "une liste",
    "frozen": "une liste",
    "dict": "un objet entre accolades",
    "model": "un objet entre accolades",
    "dataclass": "un objet entre accolades",
    "date": "une date",
    "datetime": "une date",
}
_BOUNDS = {
    "greater_than": "doit dépasser {gt}",
    "greater_than_equal": "doit valoir au moins {ge}",
    "less_than": "doit rester sous {lt}",
    "less_than_equal": "doit valoir au plus {le}",
    "multiple_of": "doit être un multiple de {multiple_of}",
    "too_short": "a trop peu d'éléments (au moins {min_length})",
    "too_long": "a trop d'éléments (au plus {max_length})",
    "string_too_short": "ne peut pas être vide",
    "string_too_long": "dépasse {max_length} caractères",
    "missing": "manque",
    "extra_forbidden": "n'est pas un champ connu",
    "union_tag_not_found": "doit avoir un champ {discriminator}",
    "union_tag_invalid": "a un type inconnu (types connus : {expected_tags})",
    "literal_error": "doit valoir {expected}",
    "enum": "doit valoir {expected}",
}


def describe(errors: Sequence[Mapping[str, Any]]) -> str:
    """Pydantic's first error as a French sentence. A validator's own `ValueError` is already French."""
    error = errors[0]
    context, kind = error.get("ctx", {}), error["type"]
    if kind == "value_error":
        return str(context["error"])
    subject = quoted(" › ".join(map(str, error["loc"]))) if error["loc"] else "le contenu"
    if "max_length" in context:
        context = {**context, "max_length": number(context["max_length"])}
    if kind in _BOUNDS:
        return f"{subject} {_BOUNDS[kind].format(**context).replace(' or ', ' ou ')}."
    expected = _EXPECTED.get(kind.partition("_")[0])
    return f"{subject} doit être {expected}." if expected else f"{subject} a une valeur qui ne convient pas."
