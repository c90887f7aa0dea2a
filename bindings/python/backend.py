"""The build backend that pip calls (PEP 517). It has make build the wheel.

To name setuptools as the backend would have pip fetch it from an index. This way it is the
system's own, whichever Python installs the wheel.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

# Importing this file wrote it, outside build/.
shutil.rmtree(Path(__file__).with_name("__pycache__"), ignore_errors=True)


class UnsupportedOperation(Exception):
    """By this name a frontend knows that there is no sdist, and can go on to the wheel."""


def build_wheel(
    wheel_directory: str, config_settings: object = None, metadata_directory: object = None
) -> str:
    if not shutil.which("make"):
        sys.exit("passdoku is built with GNU make. On Debian, as root: apt-get install make")
    # A make that calls pip must not steer this one, nor must the BUILD that conda sets.
    environment = {**os.environ, "MAKEFLAGS": ""}
    status = subprocess.call(["make", "-s", "BUILD=build", "python-wheel"], env=environment)
    if status:
        sys.exit(status)
    [wheel] = Path("build/wheel/dist").glob("*.whl")
    shutil.copy(wheel, wheel_directory)
    return wheel.name


def build_editable(
    wheel_directory: str, config_settings: object = None, metadata_directory: object = None
) -> NoReturn:
    sys.exit(
        "passdoku has no editable install. Run `make python-package` after each change,"
        " and put build/python on PYTHONPATH."
    )


def build_sdist(sdist_directory: str, config_settings: object = None) -> NoReturn:
    raise UnsupportedOperation(
        "passdoku has no sdist. `make dist` packs the source, and pip installs from that tarball."
    )
