import csv
import io
import json
import re

import pytest
from markdown_it import MarkdownIt
from selectolax.lexbor import LexborHTMLParser

from nlgm.errors import InputError
from nlgm.report.document import Bullets, Document, Heading, Paragraph, Styled, Table
from nlgm.report.writers import (
    as_bbcode,
    as_csv,
    as_html,
    as_markdown,
    as_text,
    document_from_json,
    document_to_json,
    split_bbcode,
)

JOINER = "\N{WORD JOINER}"
STANDINGS = Table(["Patrie", "Centres"], [["Berry", "12"], ["Évreux", "3"]])
SUMMARY = Document(
    "Printemps 1452",
    [
        Heading("Ordres"),
        Heading("Berry", 2),
        Bullets([["GA Tours va à Blois : ", Styled("réussi", "good")], "GA Bourges reste sur place"]),
        Paragraph(Styled("À vous !", "emphasis")),
        STANDINGS,
    ],
)
NAMES = ["[b]x", "[/code][img]a[/img]", "[*]", "*a*", "_a_", "<script>", "a|b", "`a`", "# a", "1. a", "- a", "&amp;"]
NAMES += ["[a](b)", "~~a~~", "a\\", "---", "> a", "+ a", "12) a"]


def everywhere(name):
    blocks = [Heading(name), Paragraph(name), Bullets([name, Styled(name, "strong")]), Table([name], [[name]])]
    return Document(name, blocks)


def words_shown(html):
    cells = LexborHTMLParser(html).css("h1, h2, h3, p, li, th, td")
    return [cell.text().replace(JOINER, "") for cell in cells]


def test_text_aligns_tables_and_their_numbers():
    assert as_text(SUMMARY) == (
        "Printemps 1452\n==============\n\nOrdres\n------\n\nBerry\n\n"
        "- GA Tours va à Blois : réussi\n- GA Bourges reste sur place\n\nÀ vous !\n\n"
        "Patrie  Centres\n------  -------\nBerry        12\nÉvreux        3\n"
    )


def test_bbcode_uses_only_the_tags_of_stock_phpbb():
    assert set(re.findall(r"\[/?([a-z*]+)", as_bbcode(SUMMARY))) == {"b", "i", "color", "list", "*", "code"}


def test_a_table_too_wide_for_a_code_box_becomes_a_list():
    wide = Table(["Joueur", "Ordre", "Note"], [["Aldric", "x" * 90, ""]])
    assert as_bbcode(Document("", [wide])) == f"[list][*][b]Aldric[/b] — Ordre : {'x' * 90}[/list]\n"


@pytest.mark.parametrize("name", NAMES)
def test_a_name_adds_no_bbcode_tag(name):
    def tags(word):
        return re.findall(r"\[/?[a-z*]+", as_bbcode(everywhere(word)))

    assert tags(name) == tags("Aldric")
    assert as_bbcode(everywhere(name)).replace(JOINER, "").count(name) >= 7


def test_a_tag_cannot_be_built_from_two_spans():
    assert "[b]" not in as_bbcode(Document("", [Paragraph(["[", "b]"])]))


@pytest.mark.parametrize("smiley", [":P", "8)", ";)", ":-(", ":lol:", ":?", ":D", "8-)"])
def test_bbcode_shows_no_smiley(smiley):
    assert smiley not in as_bbcode(Document("", [Paragraph(f"(1 contre {smiley} a")]))


def test_ordinary_french_is_left_alone():
    line = "Berry : 8 centres ; à 18:30 [2]"
    assert as_bbcode(Document("", [Paragraph(line)])) == f"{line}\n"


@pytest.mark.parametrize("name", NAMES)
def test_a_name_stays_text_in_markdown_and_html(name):
    rendered = MarkdownIt().enable(["table", "strikethrough"]).render(as_markdown(everywhere(name)))
    assert words_shown(rendered) == words_shown(as_html(everywhere(name))) == [name] * 7


def test_markdown_marks_hug_their_words():
    assert as_markdown(Document("", [Paragraph([Styled("Berry : ", "strong"), "rien"])])) == "**Berry :** rien\n"


def test_markdown_calls_nobody():
    assert "@everyone" not in as_markdown(everywhere("@everyone"))


@pytest.mark.parametrize("write", [as_text, as_bbcode, as_markdown, as_html])
def test_a_name_cannot_forge_a_line_or_drive_a_terminal(write):
    written = write(everywhere("a\nb\x1b\u202e"))
    assert written.count("\n") == write(everywhere("a")).count("\n")
    assert not {"\x1b", "\u202e"} & set(written)


@pytest.mark.parametrize("write", [as_text, as_bbcode, as_markdown, as_html])
def test_a_ragged_table_loses_no_cell(write):
    assert "de trop" in write(Document("", [Bullets([]), Table(["A"], [[], ["a", "de trop"]])]))


def test_a_short_document_is_one_post():
    assert split_bbcode(SUMMARY, 2000) == [as_bbcode(SUMMARY)]


@pytest.mark.parametrize("limit", [400, 777, 2000])
def test_parts_fit_stand_alone_and_lose_nothing(limit):
    words = [f"mot{n}x" for n in range(900)]
    blocks = [Heading("Ordres"), Heading("Vide", 2), Heading("Berry", 2), Bullets(words[:300])]
    blocks += [Heading("Bilan"), Table(["Nom"], [[word] for word in words[300:600]]), Paragraph(" ".join(words[600:]))]
    parts = split_bbcode(Document("Tour", blocks), limit)
    assert re.findall(r"mot\d+x", "".join(parts)) == words
    assert "".join(parts).count("[b]Vide[/b]") == 1
    for number, part in enumerate(parts, 1):
        assert len(part) <= limit
        assert f"Tour ({number}/{len(parts)})" in part.replace(JOINER, "")
        assert all(part.count(f"[{tag}") == part.count(f"[/{tag}") for tag in ("b]", "list", "code", "color"))
        assert "Ordres" in part or "Bilan" in part


def test_a_list_cut_in_pieces_is_joined_again_within_a_part():
    parts = split_bbcode(Document("Tour", [Bullets([f"ligne {n}" for n in range(1000)])]), 2000)
    assert [part.count("[list]") for part in parts] == [1] * len(parts)
    assert all(len(part) > 1900 for part in parts[:-1])


def test_a_limit_too_low_for_the_title_is_refused():
    with pytest.raises(InputError, match="trop basse"):
        split_bbcode(SUMMARY, 60)


def test_csv_opens_in_french_excel():
    assert as_csv(STANDINGS) == "\ufeffPatrie;Centres\r\nBerry;12\r\nÉvreux;3\r\n"


def test_csv_computes_nothing_and_keeps_numbers():
    row = ["=1+1", " @a", "-2+3", "\t=a", "-2,5", "1\N{NO-BREAK SPACE}500", 'a;"b"']
    _, read = csv.reader(io.StringIO(as_csv(Table(["x"], [row]))), delimiter=";")
    assert read == ["'=1+1", "' @a", "'-2+3", "' =a", "-2,5", "1500", 'a;"b"']


def test_a_stored_document_is_written_the_same():
    assert as_html(document_from_json(json.loads(json.dumps(document_to_json(SUMMARY))))) == as_html(SUMMARY)


def test_the_stored_form_is_stable():
    assert document_to_json(SUMMARY)["blocks"][1:] == [
        {"type": "heading", "text": "Berry", "level": 2},
        {
            "type": "bullets",
            "items": [["GA Tours va à Blois : ", {"text": "réussi", "style": "good"}], "GA Bourges reste sur place"],
        },
        {"type": "paragraph", "line": [{"text": "À vous !", "style": "emphasis"}]},
        {"type": "table", "header": ["Patrie", "Centres"], "rows": [["Berry", "12"], ["Évreux", "3"]]},
    ]
