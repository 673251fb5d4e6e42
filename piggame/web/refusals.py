"""The ways in which a service says no. Each message is written for the player."""


class Refusal(Exception):
    title = "That cannot be done now"
    status = 409


class BadInput(Refusal):
    title = "That did not work"
    status = 400


class NotAllowed(Refusal):
    title = "Not yours to do"
    status = 403


class Missing(Refusal):
    title = "Nothing here"
    status = 404


class TooMany(Refusal):
    title = "Too much at once"
    status = 429


class DatabaseDown(Refusal):
    title = "Back in a moment"
    status = 503

    def __init__(self) -> None:
        super().__init__("Pig cannot reach its database just now. Your game is safe: try again.")


class Stale(Exception):
    """The game has moved on since this action was chosen. The answer is the current board."""
