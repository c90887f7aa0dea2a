"""Puts the package that make built on the path, for the tests and for their child processes."""

import os
import sys
from pathlib import Path

BUILD = Path(__file__).resolve().parents[2] / os.environ.get("PASSDOKU_BUILD", "build")

sys.path.insert(0, str(BUILD / "python"))
