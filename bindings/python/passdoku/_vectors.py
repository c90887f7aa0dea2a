"""Files of test vectors."""

from __future__ import annotations

from typing import SupportsIndex

from . import _arguments as check
from . import _native
from ._arguments import Source


def verify_vectors(
    source: Source,
    *,
    max_kdf_memory: SupportsIndex | None = None,
    max_kdf_passes: SupportsIndex | None = None,
    max_kdf_lanes: SupportsIndex | None = None,
    jobs: SupportsIndex | None = None,
) -> int:
    """Compute each test vector in a str, bytes or pathlib.Path again, and return how many passed.

    The first value that differs raises DamagedError. The options are those of decrypt().
    """
    limit = check.cost("max_kdf_", max_kdf_memory, max_kdf_passes, max_kdf_lanes)
    threads = check.jobs(jobs)
    with check.contents("source", source) as text:
        return _native.verify_vectors(text, limit, threads)
