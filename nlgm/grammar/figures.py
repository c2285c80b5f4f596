"""Numbers that their author has not settled on."""

from nlgm.grammar.tokens import Token, at


def open_figures(tokens: list[Token], text: str) -> list[int]:
    """Where a number is left open: "3 ou 4", "entre 3 et 4", "dans les 10", "plus de 5", "une dizaine"."""
    return [
        token.start
        for index, token in enumerate(tokens)
        if "number" in token
        and (
            (token.marks.get("either") and ", soit" not in text[token.start : token.end])
            or any("or_so" in word for word in tokens[index + 1 : index + 3])
            or token.key.removesuffix("s").endswith("aine")
            or at(tokens, index - 1).any("roughly", "between")
            or at(tokens, index - 1).key == "au moins"
            or (at(tokens, index - 2).key in ("plus", "moins") and "of" in at(tokens, index - 1))
            or (at(tokens, index + 1).key == "ou" and at(tokens, index + 2).any("number", "one"))
            or (at(tokens, index - 1).key == "ou" and "one" in at(tokens, index - 2))
        )
    ]
