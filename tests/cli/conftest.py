from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from .program import PROGRAM
from .reference import PASSPHRASE
from .terminal import Terminal


def pytest_collection_modifyitems(items):
    """The longest tests go first, so that no worker is left with them at the end."""
    items.sort(key=lambda item: item.path.name != "test_vectors_command.py")


@pytest.fixture(autouse=True)
def in_own_folder(monkeypatch):
    """Each test works in a folder of its own, which holds a passphrase file."""
    assert PROGRAM.is_file(), "run make first, or set PASSDOKU_BUILD"
    with TemporaryDirectory(prefix="passdoku-") as folder:  # tmp_path would keep large files
        monkeypatch.chdir(folder)
        Path("phrase").write_bytes(PASSPHRASE + b"\n")
        yield


@pytest.fixture
def terminal():
    with Terminal() as opened:
        yield opened
