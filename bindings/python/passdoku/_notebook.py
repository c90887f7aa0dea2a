"""How IPython and Jupyter show a puzzle or a tour."""

from __future__ import annotations

from ._errors import Error


class Picture:
    """An object with a picture. Where that cannot be drawn, its text is shown."""

    def svg(self) -> str:
        raise NotImplementedError

    def _fits_notebook(self) -> bool:
        return True

    def _repr_svg_(self) -> str | None:
        try:
            return self.svg() if self._fits_notebook() else None
        except Error:
            return None

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        """Unlike _repr_pretty_, this leaves the items of a list short."""
        return {"text/plain": str(self) if self._fits_notebook() else repr(self)}
