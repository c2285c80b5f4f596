"""Files as users save them, and the data that ships with the package."""

import json
import tomllib
import unicodedata
from pathlib import Path
from typing import Any, BinaryIO

from charset_normalizer import from_bytes

from nlgm import limits
from nlgm.errors import InputError
from nlgm.french import number

_PACKAGE = Path(__file__).resolve().parent
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled" / "gazetteer").is_dir() else _PACKAGE.parent
GAZETTEER = _ROOT / "gazetteer"
GUIDES = _ROOT / "docs" / "guides"
DEMOS = _ROOT / "corpus" / "demos"


def decode(data: bytes, name: str) -> str:
    """The text of a file saved as UTF-8, UTF-16 or Windows-1252. `name` is how messages call it."""
    best = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"]).best()
    if best is None or "\0" in (text := str(best)):
        raise InputError(f"« {name} » n'est pas un fichier de texte.", "binary_file")
    if not text.strip():
        raise InputError(f"« {name} » est vide.", "empty_file")
    return text


def read_stream(stream: BinaryIO, name: str) -> str:
    """Refuses what is past the size limit without reading it whole."""
    if len(data := stream.read(limits.BODY_BYTES + 1)) > limits.BODY_BYTES:
        raise InputError(f"« {name} » dépasse {number(limits.BODY_BYTES / 1e6)} Mo.", "too_large")
    return decode(data, name)


def read_text(path: Path, *, any_size: bool = False) -> str:
    try:
        with path.open("rb") as file:
            return decode(file.read(), path.name) if any_size else read_stream(file, path.name)
    except FileNotFoundError:
        raise InputError(f"Le fichier « {path} » n'existe pas.", "missing_file") from None
    except OSError:
        cause = "est un dossier, pas un fichier" if path.is_dir() else "ne peut pas être ouvert"
        raise InputError(f"« {path} » {cause}.", "unreadable_file") from None


def parse_data(text: str, name: str) -> dict[str, Any]:
    """The object in a JSON text, or in a TOML one when `name` ends in `.toml`."""
    text = unicodedata.normalize("NFC", text).replace("\N{NO-BREAK SPACE}", " ")
    try:
        data = (
            tomllib.loads(text) if name.lower().endswith(".toml") else json.loads(text, object_pairs_hook=unique_keys)
        )
    except json.JSONDecodeError as error:
        raise InputError(
            f"« {name} » n'est pas du JSON valide : regardez la ligne {error.lineno}, colonne {error.colno} "
            "(virgule en trop ou en moins, guillemets courbes, accolade oubliée…).",
            "invalid_json",
        ) from None
    except tomllib.TOMLDecodeError as error:
        place = str(error).rpartition("(at ")[2].rstrip(")").replace("line", "ligne").replace("column", "colonne")
        place = place if place.startswith("ligne") else "fin du fichier"
        raise InputError(f"« {name} » n'est pas du TOML valide : regardez la {place}.", "invalid_toml") from None
    except RecursionError:
        raise InputError(f"« {name} » a trop de niveaux imbriqués.", "too_deep") from None
    except InputError:
        raise
    except ValueError:
        raise InputError(f"« {name} » contient un nombre démesuré.", "invalid_json") from None
    if not isinstance(data, dict):
        raise InputError(f"« {name} » doit contenir un objet entre accolades.", "invalid_json")
    return data


def read_data(path: Path) -> dict[str, Any]:
    return parse_data(read_text(path), path.name)


def unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """JSON keeps the last of two equal keys, which would drop a territory or a player in silence."""
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise InputError(f"La clé « {key} » figure deux fois au même endroit.", "duplicate_key")
        found[key] = value
    return found
