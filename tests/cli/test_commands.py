import io
import json
import os
import socket
import sys
from pathlib import Path

import pytest

from nlgm.cli import main

THREAD = "Aldric :\nva à Tours\n\nMahaut :\n[/b] va quelque part\n"


@pytest.fixture
def run(toy, tmp_path, monkeypatch, capsys):
    """Runs a command line in a folder that holds p.json and fil.txt; gives its status, output and errors."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("nlgm.referee.demos.DEMOS", tmp_path)
    Path("toy").mkdir()
    for folder, position, thread in ((".", "p.json", "fil.txt"), ("toy", "position.json", "01.txt")):
        Path(folder, position).write_text(json.dumps(toy), "utf-8")
        Path(folder, thread).write_text(THREAD, "utf-8")

    def run(line, stdin="", *, terminal=False):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin.encode()), "utf-8"))
        for stream in (sys.stdin, sys.stderr):
            monkeypatch.setattr(stream, "isatty", lambda: terminal)
        return main(line.split() if isinstance(line, str) else line), *capsys.readouterr()

    return run


def test_parse_shows_tables_or_json(run):
    status, out, _ = run("parse fil.txt --position p.json")
    assert status == 0
    assert all(words in out for words in ("va à Tours", "Où donc ?", "2 messages : 1 ordre, 1 question et 0 refus."))
    assert len(json.loads(run("parse fil.txt -p p.json --json")[1])["questions"]) == 1


def test_a_single_post_comes_on_standard_input(run):
    reading = json.loads(run("parse -p p.json --author Mahaut --json", "va à Blois")[1])
    assert [order["author"] for order in reading["orders"]] == ["Mahaut"]


def test_without_a_position_authors_are_the_demos_players_or_the_seats(run):
    reading = json.loads(run("parse -g toy --json", "Aldric :\nva à A\nBourgogne :\nva à B\nBerry :\nva à C")[1])
    assert [order["author"] for order in reading["orders"]] == ["Aldric", "Bourgogne", "Berry"]
    assert "Aldric (Limousin), Mahaut (Bourgogne) et Berry" in run("parse -g toy -a Firmin", "va à A")[2]


def test_an_open_question_stops_a_script_and_writes_nothing(run):
    status, out, err = run("adjudicate fil.txt -p p.json --json --next n.json")
    assert (status, json.loads(out)["code"], "--force" in err) == (3, "open_questions", True)
    assert not Path("n.json").exists()


def test_adjudicate_writes_its_files_and_the_next_position_plays(run):
    status, out, _ = run(
        "adjudicate fil.txt -p p.json --force --next s/n.json --summary r.txt --reports r --format bbcode"
    )
    assert status == 0
    assert out.strip() == Path("r.txt").read_text("utf-8").strip()
    assert "[b]" in out
    assert "Secret de Mahaut" in Path("r/rapport-2-mahaut.bbcode").read_text("utf-8")
    assert json.loads(run("adjudicate fil.txt -p s/n.json --force --json")[1])["position"]["day"] == 3


def test_a_map_path_is_relative_to_the_position_file(run):
    Path("toy/carte.toml").write_text('name = "Île"', "utf-8")
    Path("toy/p.toml").write_text('game = "toy"\nmap = "carte.toml"\n[players]\nAldric = "Berry"', "utf-8")
    out = run("adjudicate fil.txt -p toy/p.toml --force --json --next n.json")[1]
    assert json.loads(out)["position"]["map"] == {"name": "Île"}
    assert json.loads(Path("n.json").read_text("utf-8"))["map"] == "toy/carte.toml"


def test_the_position_is_replaced_only_on_request(run):
    assert run("adjudicate fil.txt -p p.json --force --next ./p.json")[0] == 1
    assert run("adjudicate fil.txt -p p.json --force --next p.json --overwrite")[0] == 0
    assert json.loads(Path("p.json").read_text("utf-8"))["day"] == 2


@pytest.mark.parametrize(
    ("typed", "played", "told"),
    [
        ("2\n", ["Mahaut va à Blois"], "1. va à Tours"),
        ("7\neuh\nva à Mer\nva à Caen\n", ["Mahaut va à Caen"], "La mer est interdite"),
        ("va à Tour\n2\n", ["Mahaut va à Tour", "Arbitre porte fermée"], "et la porte ?"),
        ("0\n", [], "Ce n'est pas un ordre"),
        ("f\n", [], "Où donc ?"),
    ],
)
def test_a_terminal_asks_the_open_questions(run, typed, played, told):
    status, _, err = run("adjudicate fil.txt -p p.json --summary r.txt", typed, terminal=True)
    summary = Path("r.txt").read_text("utf-8")
    assert (status, told in err) == (0, True)
    assert all(line in summary for line in played)
    assert ("Mahaut" in summary) == bool(played)


def test_quitting_the_questions_resolves_nothing(run):
    assert run("adjudicate fil.txt -p p.json --next n.json", "q\n", terminal=True)[0] == 130
    assert not Path("n.json").exists()


@pytest.mark.parametrize(
    ("line", "status", "cause"),
    [
        ("parse absent.txt -p p.json", 1, "n'existe pas"),
        (f"parse {os.devnull} -p p.json", 1, "vide"),
        ("parse image.png -p p.json", 1, "pas un fichier de texte"),
        ("parse fil.txt -p fil.txt", 1, "JSON valide"),
        ("parse fil.txt -g go", 1, "Jeu inconnu"),
        ("parse fil.txt -p p.json -g rr", 1, "pas de rr"),
        ("adjudicate fil.txt -p p.json --summary fil.txt --overwrite", 1, "effacerait le fil"),
        ("adjudicate fil.txt -p p.json --map carte.jpg", 1, ".svg ou .png"),
        ("adjudicate fil.txt -p p.json --format pdf", 1, "Format inconnu"),
        ("prase", 2, "Vouliez-vous dire parse"),
        ("parse --jsno", 2, "Option inconnue"),
        ("parse --position", 2, "attend une valeur"),
        ("parse a b", 2, "en trop"),
        ("explain", 2, "Il manque TEXTE"),
        ("serve --port x", 2, "ne convient pas"),
    ],
)
def test_a_mistake_gets_one_french_line(run, line, status, cause):
    Path("image.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)))
    code, out, err = run(line)
    assert (code, out, err.count("\n")) == (status, "", 1)
    assert cause in err


def test_a_busy_port_is_named(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "déjà pris" in run(f"serve --port {taken.getsockname()[1]}")[2]


def test_help_is_in_french(run):
    out = run("adjudicate --help")[1]
    assert out.startswith("Usage : nlgm adjudicate [FIL]")
    assert not any(word in out for word in ("Show", "default", "required"))


def test_the_demo_shows_the_thread_the_reading_and_the_summary(run):
    status, out, _ = run("demo toy")
    assert status == 0
    assert out.index("[/b] va quelque part") < out.index("Où donc ?") < out.index("Aldric va à Tours")


def test_explain_shows_the_trace_and_no_control_code(run):
    out = run(["explain", "\x1b[2J va à Blois", "-p", "p.json"])[1]
    assert "texte : [2J va à Blois" in out
    assert "\x1b" not in out


def test_eval_puts_each_case_in_its_class(run):
    tours, blois = ({"type": "go", "to": place} for place in ("Tours", "Blois"))
    cases = [
        ("exact", "va à Tours", [tours], False),
        ("exact", "va à Mer", [], True),
        ("asked", "va quelque part", [tours], False),
        ("lost", "rien", [tours], False),
        ("lost", "va quelque part", [tours], True),
        ("wrong", "va à Tours", [blois], False),
    ]
    same = {"position": "position", "author": "Aldric"}
    lines = [same | {"id": n, "tags": [c[0]], "text": c[1], "orders": c[2], "flag": c[3]} for n, c in enumerate(cases)]
    Path("c.jsonl").write_text("\n".join(map(json.dumps, lines)), "utf-8")
    assert "--positions" in run("eval c.jsonl")[2]
    Path("positions").mkdir()
    Path("p.json").rename("positions/position.position.json")
    score = json.loads(run("eval c.jsonl --json")[1])
    assert score["total"] == {"exact": 2, "asked": 1, "lost": 2, "wrong": 1}
    assert all(counts[tag] == sum(counts.values()) for tag, counts in score["tags"].items())
    assert "wrong 5 (Aldric" in run("eval .")[1]
