"""Exceptions and warnings."""

import warnings


class Error(Exception):
    """The base of passdoku's exceptions. `code` names the cause, such as "bad-argument"."""

    code = "error"


class BadArgumentError(Error, ValueError):
    """An option, a text or a puzzle that cannot be used."""

    code = "bad-argument"


class WrongPassphraseError(Error, ValueError):
    """The key does not fit a recipe's key check, or the header of an encrypted file."""

    code = "wrong-passphrase"


class DamagedError(Error, ValueError):
    """An encrypted file or a test vector is not as it was written."""

    code = "damaged"


class TooCostlyError(Error, ValueError):
    """A file asks for more of Argon2id than the limit allows."""

    code = "too-costly"


class NoMemoryError(Error, MemoryError):
    """Memory ran out, or would have."""

    code = "no-memory"


class NotFoundError(Error, LookupError):
    """No attempt gave the puzzle that a recipe asks for. Another number may."""

    code = "not-found"


class NoTourError(Error, ValueError):
    """There is no such knight's tour, or these moves are none."""

    code = "no-tour"


class CannotDrawError(Error, RuntimeError):
    """There is no picture, for want of a font, of pango or of room."""

    code = "cannot-draw"


class ExperimentalWarning(UserWarning):
    """The cipher is an EXPERIMENTAL toy, and is not for real secrets."""


class KeyWarning(UserWarning):
    """A key may be hard to derive again, because of its passphrase or its cost."""


class LossWarning(UserWarning):
    """A format or a picture leaves out part of a puzzle, or a route lost moves to be finished."""


def warn_at_no_caller(message: str, category: type[Warning]) -> None:
    """A warning prints its line of source, and the caller's may have a passphrase in it."""
    warnings.warn(message, category, stacklevel=1)


_CLASSES = {error.code: error for error in Error.__subclasses__()}


def error_of(code: str, message: str) -> Error:
    """The extension calls this with the name of a status."""
    if code == TooCostlyError.code:
        message += "; max_kdf_memory, max_kdf_passes and max_kdf_lanes raise it"
    error = _CLASSES.get(code, Error)(message)
    error.code = code
    return error
