"""The base of the classes whose objects never change."""

from __future__ import annotations

from typing import NoReturn, TypeVar

Self = TypeVar("Self", bound="Immutable")


class Immutable:
    """Its attributes are set through vars(), which functools.cached_property uses too."""

    @classmethod
    def _with(cls: type[Self], **attributes: object) -> Self:
        made = object.__new__(cls)
        vars(made).update(attributes)
        return made

    def _refuse_change(self, *_: object) -> NoReturn:
        raise AttributeError(f"a {type(self).__name__} cannot be changed")

    __setattr__ = __delattr__ = _refuse_change

    def __copy__(self: Self) -> Self:
        return self

    def __deepcopy__(self: Self, memo: object) -> Self:
        return self
