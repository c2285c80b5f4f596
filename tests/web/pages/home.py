"""The steps that an MJ takes to create a game in a browser."""

import re

MARKUP = "<script>alert(1)</script>[b]x[/b]"


def begin(page, key, name="Partie du jeudi"):
    page.goto(f"/creer/{key}")
    page.get_by_label("Nom de la partie").fill(name)
    page.get_by_label("Votre pseudo").fill("Héraut")


def seat_players(page, names):
    for rank, name in enumerate(names):
        page.get_by_label("Pseudo", exact=True).nth(rank).fill(name)


def paste(page, field, text):
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    field.press("Control+V")


def created(page, button="Créer la partie"):
    """Presses the button, and gives the new game as its MJ sees it."""
    page.get_by_role("button", name=button).click()
    page.get_by_role("heading", name="Votre partie est prête").wait_for()
    return as_mj(page)


def as_mj(page):
    return page.request.get(f"/api/v1/games/{re.search('/parties/([a-z0-9]+)', page.url)[1]}?as=mj").json()


def fits(page):
    """Whether the page needs no scrolling sideways."""
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]
