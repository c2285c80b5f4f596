"""The one error that a user can cause."""


class InputError(ValueError):
    """Input that cannot be used. `message` is French and names the cause; `code` is stable."""

    def __init__(self, message: str, code: str = "invalid_input") -> None:
        super().__init__(message)
        self.message = message
        self.code = code
