"""What the tests of the player's page, and the pictures of its guide, share."""

from playwright.sync_api import expect

from tests.support import position_data


class Served:
    """A game on the served site, which the MJ runs by the API."""

    def __init__(self, site, position="rr-1452"):
        new = {"name": "Partie <b>du</b> jeudi", "position": position_data(position)}
        made = site.client().post("/api/v1/games", json=new).raise_for_status().json()
        self.links, self.halle = made["links"]["players"], made["links"]["public"]
        self.api, self.mj = f"/api/v1/games/{made['id']}", site.client(made["tokens"]["mj"])

    def get(self, path):
        return self.mj.get(self.api + path).raise_for_status().json()

    def post(self, path, **body):
        return self.mj.post(self.api + path, json=body).raise_for_status().json()

    @property
    def orders(self):
        return [(given["author"], given["canonical"]) for given in self.get("/orders")["orders"]]

    def seat(self, page, player="Aldric"):
        page.goto(self.links[player])
        expect(page.locator("#editor:not(.behind) #reading .lines")).to_be_attached()
        return page.locator(".sheet textarea")
