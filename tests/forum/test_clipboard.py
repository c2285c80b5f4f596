from nlgm.forum.clipboard import copied_words

ZONE = "Europe/Paris"


def test_a_selection_keeps_what_was_quoted_or_struck_out():
    html = "<blockquote>GA Tulle tient</blockquote><p><del>GA Tulle va à Cahors</del><br>GA Tulle va à Rodez</p>"
    assert copied_words(html, ZONE) == "[quote]GA Tulle tient[/quote]\n[s]GA Tulle va à Cahors[/s]\nGA Tulle va à Rodez"


def test_the_whole_page_of_one_message_gives_its_words_alone():
    html = """<ul><li>Boîte de réception</li></ul><div class="post" id="p7">
    <p class="author">par <strong>Aldric</strong> » 03 mars 2008, 14:02</p>
    <div class="content">GA Guéret va à Poitiers</div><div class="signature">De Tulle à Cahors !</div></div>"""
    assert copied_words(html, ZONE) == "GA Guéret va à Poitiers"
