"""What docs/architecture.md promises and import-linter cannot hold."""

import ast
import re
import sys
import tomllib
from functools import cache
from importlib.metadata import packages_distributions

from nlgm.games.registry import GAMES
from tests.support import ROOT

PACKAGE = ROOT / "nlgm"
FOLDERS = {key: module.split(".")[2] for key, module in GAMES.items()}
LOADED_BY_NAME = {"font-source-sans-pro", "font-source-serif-pro", "python-multipart", "tzdata", "pyspellchecker"}
"""Dependencies that no import statement shows: the fonts, FastAPI's reader of forms, time zones, French words."""
PINNED_BY_ANOTHER = {"pydantic-core"}


@cache
def sources():
    return {path: list(ast.walk(ast.parse(path.read_text("utf-8")))) for path in PACKAGE.rglob("*.py")}


def imported(nodes):
    for node in nodes:
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def game_folder(path):
    return next((folder for folder in FOLDERS.values() if path.is_relative_to(PACKAGE / "games" / folder)), None)


def test_nothing_imports_a_game_from_outside_its_folder():
    for path, nodes in sources().items():
        reached = {name.split(".")[2] for name in imported(nodes) if name.startswith("nlgm.games.")}
        assert reached & set(FOLDERS.values()) <= {game_folder(path)}, path


def test_shared_code_never_names_a_game():
    """The games' own folders are left out: "tournoi" is also a word of Monarque."""
    for path, nodes in sources().items():
        if game_folder(path) is None and path != PACKAGE / "games" / "registry.py":
            assert not {node.value for node in nodes if isinstance(node, ast.Constant)} & GAMES.keys(), path


def test_no_template_script_or_style_names_a_game():
    name = re.compile(f"[\"'`.#]({'|'.join(GAMES)})(?![\\w-])")
    pages = [path for suffix in ("html", "js", "css") for path in (PACKAGE / "web").rglob(f"*.{suffix}")]
    assert pages
    assert [path.name for path in pages if name.search(path.read_text("utf-8"))] == []


def test_the_declared_dependencies_are_those_that_the_code_uses():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    declared = {re.match(r"[\w-]+", requirement)[0] for requirement in project["dependencies"]}
    modules = {name.partition(".")[0] for nodes in sources().values() for name in imported(nodes)}
    providers = packages_distributions()
    foreign = modules - sys.stdlib_module_names - {"nlgm"}
    used = {providers[module][0].lower().replace("_", "-") for module in foreign}
    assert (used | LOADED_BY_NAME) - PINNED_BY_ANOTHER == declared
