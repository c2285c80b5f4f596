"""What the frames of orders.lark mean."""

from pathlib import Path

from nlgm.grammar.language import Language
from nlgm.grammar.names import Name, Names
from nlgm.resolver.findings import Breach, Proposal, Withdrawal
from nlgm.resolver.reader import Reader
from tests.games.fair.model import TOWNS, Buy, Market

_HERE = Path(__file__).resolve().parent
_TOWNS = Names(Name("town", town, (town,)) for town in TOWNS)


class FairReader(Reader[Market]):
    # A bundled game gives the bare name of its file in gazetteer/vocabulary/.
    language = Language(_HERE / "orders.lark", str(_HERE / "words"))

    def names(self):
        return [_TOWNS]

    def interpret(self, frame):
        if frame.kind == "cancellation":
            yield Withdrawal(frame.span, lambda order: True)
            return
        amount = 1 if frame.has("one") else frame.value("amount")
        if amount < 1 or amount % 1:
            yield Breach(frame.span, "not_whole", "Les marchandises se vendent à l'unité.")
        else:
            yield Proposal(frame.span, Buy(amount=amount, ware=frame.value("ware"), town=frame.value("town")))

    def unread(self, tokens, sentence):
        return self.not_understood(tokens) if any("buy" in token for token in tokens) else None
