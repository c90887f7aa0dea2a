"""The ways in which the format turns an input down."""


class Refused(Exception):
    """A passphrase, salt text, cost, box, layout or recipe that the format does not allow."""


class GaveUp(Exception):
    """Sections 8.4, 9.4, 9.5 and 10.4: the recipe is allowed, but has no result under this key."""


class Unreadable(Exception):
    """A failure of section 7.4."""


class Damaged(Unreadable):
    """The armor, the header or a chunk is not as a writer leaves it."""


class TooCostly(Unreadable):
    """The header asks for more work than the user allows."""


class WrongPassphrase(Unreadable):
    """The header MAC differs, which a changed header also causes."""
