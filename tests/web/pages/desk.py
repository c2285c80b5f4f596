"""The MJ's desk in a browser, driven by the words that the MJ sees."""

from playwright.sync_api import expect


class Desk:
    def __init__(self, page, link):
        self.page = page
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(link)
        expect(page.get_by_role("navigation", name="Bureau")).to_be_visible()
        page.wait_for_load_state()

    def go(self, name):
        """Follow the first link of that name."""
        with self.page.expect_navigation():
            self.page.get_by_role("link", name=name).first.click()

    def press(self, name, within=None):
        """Press a button, and wait until the page has been drawn again."""
        drawn = self.page.query_selector("h1")
        (within or self.page).get_by_role("button", name=name, exact=True).click()
        drawn.wait_for_element_state("hidden")

    def unfold(self, label, within=None):
        summary = (within or self.page).locator("summary", has_text=label)
        details = summary.locator("..")
        if details.get_attribute("open") is None:
            summary.click()
        return details

    def paste(self, thread):
        self.page.get_by_label("Le fil du forum").fill(thread)
        self.press("Lire les messages")

    def take_private_message(self, player, text):
        self.page.get_by_label("Ou un message privé").select_option(player)
        self.page.get_by_label("Texte du message privé").fill(text)
        self.press("Enregistrer et passer au suivant")

    def matter(self, words):
        return self.page.locator(".matter", has_text=words)

    def post(self, words):
        return self.page.locator(".post", has_text=words)

    def orders(self):
        return self.page.locator("#orders .canonical").all_inner_texts()

    def copy(self, label):
        """What the clipboard holds once this text has been copied."""
        button = self.page.get_by_role("button", name=f"Copier : {label}")
        button.wait_for()  # It may be on a page still to come.
        self.page.wait_for_load_state()
        self.page.evaluate("navigator.clipboard.writeText('')")
        button.click()
        self.page.wait_for_function("async () => await navigator.clipboard.readText()")
        return self.page.evaluate("navigator.clipboard.readText()")

    def resolve(self):
        """Preview and resolve the turn; gives the summary to post."""
        self.go("Voir l'aperçu du tour")
        with self.page.expect_navigation():
            self.page.get_by_role("button", name="Résoudre le tour").click()
        return self.copy("Résumé à poster sur le forum")
