"""Black-box tests of the built command, $PASSDOKU_BUILD/passdoku."""

import pytest

pytest.register_assert_rewrite(
    *(f"{__name__}.{name}" for name in ("program", "regions", "terminal"))
)
