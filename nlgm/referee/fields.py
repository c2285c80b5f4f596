"""A model as the tree of fields from which a page draws its form, and its faults in the words of that form."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, TypeVar, Union, get_args, get_origin

from pydantic import BaseModel, ValidationError
from pydantic.fields import FieldInfo
from pydantic_core import to_jsonable_python

from nlgm.errors import InputError
from nlgm.french import capitalised
from nlgm.models import Called, describe

Kind = Literal["text", "integer", "decimal", "flag", "choice", "group", "tuple", "list", "table", "kept"]
Path = list[str | int]
ModelT = TypeVar("ModelT", bound=BaseModel)
_PLAIN: dict[object, Kind] = {str: "text", int: "integer", float: "decimal", bool: "flag"}
_UNTITLED = {"text": "Nom", "integer": "Nombre", "decimal": "Nombre", "choice": "Choix"}


@dataclass(frozen=True, slots=True)
class Field:
    """`parts` are the fields of a group, the places of a tuple, the item of a list, or a table's key and value.

    What is `kept` (the map, the game's key) is not shown, and comes back as it was.
    """

    kind: Kind
    title: str = ""
    name: str = ""
    parts: tuple["Field", ...] = ()
    choices: tuple[tuple[object, str], ...] = ()
    among: str | None = None
    sole: bool = False
    nullable: bool = False
    required: bool = True
    default: object = None


class FieldError(InputError):
    """`path` leads through the form's data to the field at fault."""

    def __init__(self, message: str, path: Path) -> None:
        super().__init__(message)
        self.path = path


@dataclass(frozen=True, slots=True)
class _Notes:
    """What a type's annotations say. `labels` also hold for the types inside it."""

    called: Called | None = None
    labels: Mapping[str, str] = field(default_factory=dict)

    def adding(self, annotations: Sequence[object]) -> "_Notes":
        notes = self
        for one in annotations:
            if isinstance(one, Called):
                notes = replace(notes, called=one)
            elif isinstance(one, FieldInfo) and isinstance(extra := one.json_schema_extra, dict):
                labels: Any = extra.get("labels", {})
                notes = replace(notes, labels={**notes.labels, **labels})
        return notes


def form_of(model: type[BaseModel]) -> Field:
    return Field("group", parts=tuple(_model_field(name, info) for name, info in model.model_fields.items()))


def from_form(model: type[ModelT], data: object, *within: str) -> ModelT:
    """Validate, or raise a `FieldError` that names the first faulty field by its titles. `within` starts its path."""
    try:
        return model.model_validate(data)
    except ValidationError as invalid:
        error = invalid.errors()[0]
        steps = list(_steps(form_of(model), error["loc"]))
        titles = [title for _, title in steps if title]
        message = describe([{**error, "loc": titles}])
        if error["type"] == "value_error" and titles:
            message = f"« {' › '.join(titles)} » : {message}"
        raise FieldError(capitalised(message), [*within, *(step for step, _ in steps)]) from None


def in_form_words(model: type[BaseModel], message: str) -> str:
    """A game's own refusal, with the titles of the fields where it quotes their keys."""
    for part in form_of(model).parts:
        message = message.replace(f"« {part.name} »", f"« {part.title} »")
    return message


def _steps(at: Field, place: Sequence[str | int]) -> Iterator[tuple[str | int, str]]:
    for step in place:
        if at.kind == "group" and (part := next((one for one in at.parts if one.name == step), None)):
            at, title = part, part.title
        elif at.kind == "table":
            at, title = at.parts[1], dict(at.parts[0].choices).get(step, str(step))
        elif at.kind in ("list", "tuple") and isinstance(step, int):
            at, title = at.parts[min(step, len(at.parts) - 1)], f"n° {step + 1}"
        else:
            return
        yield step, title


def _model_field(name: str, info: FieldInfo) -> Field:
    drawn = _field(info.annotation, _Notes().adding([*info.metadata, info]))
    default = None if info.is_required() else to_jsonable_python(info.get_default(call_default_factory=True))
    return replace(drawn, name=info.alias or name, title=info.title or "", required=info.is_required(), default=default)


def _field(shape: Any, notes: _Notes) -> Field:
    origin, arguments = get_origin(shape), get_args(shape)
    if origin is Annotated:
        return _field(arguments[0], notes.adding(arguments[1:]))
    if origin in (Union, UnionType):
        members = [member for member in arguments if member is not NoneType]
        drawn = _field(members[0], notes) if len(members) == 1 else Field("kept")
        if drawn.kind == "flag":
            drawn = replace(drawn, kind="choice", choices=((True, "Oui"), (False, "Non")))
        return replace(drawn, nullable=NoneType in arguments)
    drawn, called = _bare_field(shape, notes.labels), notes.called or Called("")
    return replace(drawn, title=called.title or _UNTITLED.get(drawn.kind, ""), among=called.among, sole=called.sole)


def _bare_field(shape: Any, labels: Mapping[str, str]) -> Field:
    origin, arguments = get_origin(shape), get_args(shape)
    if origin is Literal and len(arguments) > 1:
        choices = ((value, capitalised(labels.get(value, "")) or str(value)) for value in arguments)
        return Field("choice", choices=tuple(choices))
    if origin in (dict, Mapping, list, tuple, set, frozenset) and Any not in arguments:
        parts = tuple(_field(one, _Notes(labels=labels)) for one in arguments if one is not ...)
        fixed = origin is tuple and ... not in arguments
        kind: Kind = "table" if origin in (dict, Mapping) else "tuple" if fixed else "list"
        return Field("kept") if any(part.kind == "kept" for part in parts) else Field(kind, parts=parts)
    if origin is None and isinstance(shape, type) and issubclass(shape, BaseModel):
        return form_of(shape)
    return Field(_PLAIN.get(shape, "kept"))
