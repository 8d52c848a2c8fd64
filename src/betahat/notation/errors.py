"""Why a typed line could not be used."""


class Unreadable(Exception):
    """Text that is not understood, or is past a limit. `position` indexes the text as typed."""

    def __init__(self, message: str, position: int | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.position = position


class Undefined(Unreadable):
    """Arithmetic that has no value, such as a division by zero."""


def too_big() -> Unreadable:
    return Unreadable("That is far bigger than anything in this working. Check the powers.")
