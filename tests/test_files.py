import pytest

from nlgm.files import decode, parse_data, read_data, read_text
from tests.stored import refused

TEXT = "Guéret va à Châteauroux, d’un cœur léger."


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_in_any_usual_encoding(encoding):
    assert decode(TEXT.encode(encoding), "fil.txt") == TEXT


@pytest.mark.parametrize(
    ("data", "code"), [(b"", "empty_file"), (b" \r\n", "empty_file"), (b"\x89PNG\r\n\x1a\n\0\0\0\r", "binary_file")]
)
def test_a_file_without_text_is_refused_by_name(data, code):
    assert "« fil.txt »" in refused(code, decode, data, "fil.txt").message


def test_a_missing_file_is_told_from_a_folder(tmp_path):
    refused("missing_file", read_text, tmp_path / "fil.txt")
    assert "dossier" in refused("unreadable_file", read_text, tmp_path).message


def test_the_suffix_tells_toml_from_json(tmp_path):
    (tmp_path / "CARTE.TOML").write_text('name = "Berry"', "utf-8")
    (tmp_path / "carte.txt").write_text('{"name": "Berry"}', "utf-8")
    assert read_data(tmp_path / "CARTE.TOML") == read_data(tmp_path / "carte.txt") == {"name": "Berry"}


def test_split_accents_and_no_break_spaces_are_tidied():
    assert parse_data('{"Gue\u0301ret"\xa0: 1}', "carte.json") == {"Guéret": 1}


@pytest.mark.parametrize(
    ("name", "text", "code", "cause"),
    [
        ("a.json", '{"a": 1,\n"b" 2}', "invalid_json", "ligne 2, colonne 5"),
        ("a.json", "[1]", "invalid_json", "accolades"),
        ("a.json", '{"a": 1, "a": 2}', "duplicate_key", "« a »"),
        ("a.json", '{"a": ' + "9" * 5_000 + "}", "invalid_json", "démesuré"),
        ("a.json", "[" * 100_000, "too_deep", "imbriqués"),
        ("a.toml", "a = 1\nb = oui", "invalid_toml", "ligne 2, colonne 5"),
        ("a.toml", "a = [", "invalid_toml", "fin du fichier"),
        ("a.toml", "a = " + "[" * 100_000, "too_deep", "imbriqués"),
    ],
    ids=lambda value: value[:12],
)
def test_a_fault_is_named_and_placed(name, text, code, cause):
    assert cause in refused(code, parse_data, text, name).message
