"""What outside programs rely on, one promise a line: Python names, routes, commands and stored formats.

`python -m tests.releases.promises` adds today's to `promises.txt`. It never takes one away.
"""

import inspect
from pathlib import Path

from typer.main import get_command

import nlgm
from nlgm.cli.app import app
from tests.releases.formats import formats
from tests.web.roles import APP

KEPT = Path(__file__).with_name("promises.txt")


def kept():
    return set(KEPT.read_text("utf-8").splitlines())


def promises():
    return {*_python(), *_api(APP.openapi()), *_commands("nlgm", get_command(app)), *formats()}


def _python():
    for name in nlgm.__all__:
        public = getattr(nlgm, name)
        yield f"python {name}"
        if issubclass(public if isinstance(public, type) else object, dict):
            yield from (f"python {name}[{key}]" for key in public.__required_keys__)
            continue
        if fields := getattr(public, "model_fields", None):
            yield f"python {name} requires {[field for field, info in fields.items() if info.is_required()]}"
            yield from (f"python {name} takes {field} by name" for field in fields)
            continue
        parameters = inspect.signature(public).parameters.values()
        yield f"python {name} requires {[each.name for each in parameters if each.default is each.empty]}"
        for rank, each in enumerate(parameters):
            place = "by name" if each.kind is each.KEYWORD_ONLY else f"at {rank}"
            yield f"python {name} takes {each.name} {place}" + f" = {each.default!r}" * (each.default is not each.empty)


def _api(document):
    schemas, sent = document["components"]["schemas"], set()
    for path, methods in document["paths"].items():
        for method, operation in methods.items():
            route, parameters = f"api {method.upper()} {path}", operation.get("parameters", ())
            body = operation.get("requestBody", {})
            required = sorted(each["name"] for each in parameters if each.get("required"))
            yield f"{route} requires {required + ['body'] * body.get('required', False)}"
            yield from (f"{route} takes {each['name']} in {each['in']}" for each in parameters)
            yield from (f"{route} takes {kind}" for kind in _content(body))
            for status, response in operation["responses"].items():
                yield from (f"{route} gives {status} {kind}" for kind in list(_content(response)) or ["nothing"])
            sent |= _named(body, schemas)
    for name, schema in schemas.items():
        if name in sent:
            yield f"api {name} requires {sorted(schema.get('required', ()))}"
        for field, shape in schema.get("properties", {}).items():
            always = " always" * (name not in sent and field in schema.get("required", ()))
            yield from (f"api {name}.{field}{always} is {kind}" for kind in _kinds(shape))


def _content(message):
    for media, content in message.get("content", {}).items():
        yield from _kinds(content["schema"]) if content.get("schema") else [media]


def _kinds(shape):
    """Each thing that a value may be, so that one more is no broken promise."""
    if "$ref" in shape:
        return [shape["$ref"].rpartition("/")[2]]
    if "anyOf" in shape:
        return [kind for option in shape["anyOf"] for kind in _kinds(option)]
    if "enum" in shape or "const" in shape:
        return [repr(value) for value in shape.get("enum") or [shape["const"]]]
    if isinstance(inner := shape.get("items") or shape.get("additionalProperties"), dict):
        return [f"{shape['type']} of {kind}" for kind in _kinds(inner)]
    return [shape.get("type", "anything")]


def _named(node, schemas):
    """The schemas that this part of the document leads to."""
    if isinstance(node, dict) and "$ref" in node:
        name = node["$ref"].rpartition("/")[2]
        return {name} | _named(schemas[name], schemas)
    inner = node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    return {name for each in inner for name in _named(each, schemas)}


def _commands(name, command):
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    yield f"command {name} requires {sum(each.required for each in command.params)}"
    yield from (f"command {name} takes argument {rank}" for rank, _ in enumerate(arguments, 1))
    for option in (each for each in command.params if each not in arguments):
        yield from (f"command {name} takes {flag}{'' if option.is_flag else ' VALUE'}" for flag in option.opts)
    for child, each in getattr(command, "commands", {}).items():
        yield from _commands(f"{name} {child}", each)


if __name__ == "__main__":
    KEPT.touch()
    KEPT.write_text("".join(f"{line}\n" for line in sorted(kept() | promises())), "utf-8")
