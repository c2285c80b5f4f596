"""Remakes the pictures of the MJ's guide, from the demo game: `python -m docs.screenshots_mj`."""

from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image

from tests.browsers import Visitor, chromium
from tests.servers import Server
from tests.web.pages.desk import Desk

IMAGES = Path(__file__).parent / "guides" / "images"
WINDOW = {"width": 1180, "height": 900}


def save(page, name, first, last=None, most=760, guide="mj"):
    """From the top of one element to the bottom of another, in 128 colours."""
    page.evaluate("scrollTo(0, 0)")
    page.mouse.move(0, 0)
    top, end = page.locator(first).bounding_box()["y"] - 10, page.locator(last or first).bounding_box()
    clip = {**page.viewport_size, "x": 0, "y": top, "height": min(most, end["y"] + end["height"] + 10 - top)}
    picture = Image.open(BytesIO(page.screenshot(clip=clip, full_page=True))).convert("RGB")
    picture.quantize(128, Image.Quantize.FASTOCTREE).save(IMAGES / f"{guide}-{name}.png", optimize=True)


def main():
    with TemporaryDirectory() as home, Server(home) as server, chromium() as browser:
        keys = server.client().post("/api/v1/games/demo", json={"game": "rr"}).json()
        desk = Desk(Visitor(browser, server.url, viewport=WINDOW).page, keys["links"]["mj"])
        save(desk.page, "coller", ".heading", "#intake")
        save(desk.page, "trancher", "#settle")
        desk.press("GA Orléans va à Blois")
        desk.page.reload()
        save(desk.page, "relire", "#orders")
        desk.resolve()
        desk.page.reload()
        save(desk.page, "publier", "#publish")


if __name__ == "__main__":
    main()
