"""The ways in which pip installs the package, with no index. Only one compiles the library."""

import json
import os
import re
import shutil
import sys
import sysconfig
from zipfile import ZipFile

import pytest
from cli.program import ROOT, output, text
from install.using import BUILD, VERSION, files_under, make, needs, run

pytestmark = pytest.mark.release
PLATFORM = sysconfig.get_platform().replace("-", "_")
WHEEL = BUILD / f"passdoku-{VERSION}-cp39-abi3-{PLATFORM}.whl"
ALONE = {"PIP_CONFIG_FILE": os.devnull, "PIP_NO_INDEX": 1, "PIP_NO_CACHE_DIR": 1, "PYTHONPATH": ""}
PASSPHRASE = "tea for two"
MAIN_JOB = f"""
import json, pathlib, passdoku

puzzle = passdoku.generate(passdoku.key({PASSPHRASE!r}), size=49)
file = passdoku.encrypt(b"Hello", {PASSPHRASE!r})
pathlib.Path("ours.pdk").write_bytes(file)
theirs = passdoku.decrypt(pathlib.Path("theirs.pdk").read_bytes(), {PASSPHRASE!r})
print(json.dumps([passdoku.__file__, puzzle.clues, puzzle.mask, theirs.decode()]))
"""


@pytest.fixture(scope="module")
def venv(tmp_path_factory):
    """It has no setuptools, like those of Python 3.12 and later."""
    folder = tmp_path_factory.mktemp("venv") / "a venv"
    run(sys.executable, "-m", "venv", folder)
    pip(folder, "uninstall", "--yes", "setuptools")
    return folder


@pytest.fixture
def source(tmp_path):
    make("dist", f"BUILD={tmp_path}")
    run("tar", "-xf", f"passdoku-{VERSION}.tar.gz", cwd=tmp_path)
    return (tmp_path / f"passdoku-{VERSION}").rename(tmp_path / "the source")


def pip(venv, *arguments, **options):
    return run(venv / "bin/python", "-m", "pip", *arguments, **ALONE, **options)


def must_do_the_main_job(venv, folder):
    """And then uninstalls it."""
    (folder / "phrase").write_text(PASSPHRASE)
    passphrase = f"--passphrase-file={folder}/phrase"
    (folder / "theirs.pdk").write_bytes(output("encrypt", passphrase, stdin=b"Hello back"))
    printed = run(venv / "bin/python", "-c", MAIN_JOB, cwd=folder, **ALONE)
    place, clues, mask, message = json.loads(printed)

    assert place.startswith(str(venv))
    assert clues == json.loads(text("generate", passphrase, "--size=49", "--format=json"))["puzzle"]
    assert mask == [int(clue != 0) for clue in clues]
    assert message == "Hello back"
    assert text("decrypt", passphrase, folder / "ours.pdk") == "Hello"

    pip(venv, "uninstall", "--yes", "passdoku")
    assert list(venv.rglob("*passdoku*")) == []


def test_from_the_wheel(venv, tmp_path):
    pip(venv, "install", WHEEL)
    must_do_the_main_job(venv, tmp_path)


def test_from_a_git_url(venv, tmp_path):
    pip(venv, "install", f"git+{ROOT.as_uri()}", CFLAGS="-O0")
    must_do_the_main_job(venv, tmp_path)


def test_from_the_root_of_the_source_with_no_litter(venv, source, tmp_path):
    before = files_under(source)
    # Newer than the sources, so that they serve.
    shutil.copytree(BUILD / "src", source / "build/src", copy_function=shutil.copy)
    pip(venv, "install", ".", cwd=source, CFLAGS="-O0", BUILD="conda", PYTHONDONTWRITEBYTECODE="")
    assert {name for name in files_under(source) if not name.startswith("build/")} == before
    shutil.rmtree(source)
    must_do_the_main_job(venv, tmp_path)


def test_missing_setuptools_are_named_with_their_package(venv, source):
    with pytest.raises(AssertionError, match="apt-get install .* python3-setuptools"):
        pip(venv, "install", source, PYTHON=venv / "bin/python")


def test_the_wheel_holds_the_package_its_types_and_the_licences():
    with ZipFile(WHEEL) as wheel:
        names = set(wheel.namelist())
        about = wheel.read(f"passdoku-{VERSION}.dist-info/METADATA").decode()
    package = {f"passdoku/{name}" for name in files_under(ROOT / "bindings/python/passdoku")}
    assert {name for name in names if name.startswith("passdoku/")} == {
        "passdoku/_native.abi3.so",
        "passdoku/py.typed",
        *(name for name in package if "__pycache__" not in name),
    }
    assert {"LICENSE", "LICENSE.cadical"} <= {os.path.basename(name) for name in names}
    assert "EXPERIMENTAL" in about and "Requires-Dist" not in about


def test_the_extension_exports_one_name_binds_now_and_needs_what_the_docs_say(tmp_path):
    with ZipFile(WHEEL) as wheel:
        extension = wheel.extract("passdoku/_native.abi3.so", tmp_path)
    assert run("nm", "--dynamic", "--defined-only", "-j", extension).split() == ["PyInit__native"]
    assert "BIND_NOW" in run("readelf", "--dynamic", extension)

    packages = re.search(r"apt install (.*)", (ROOT / "docs/python.md").read_text())[1].split()
    loaded = {name for name in needs(extension) if not name.startswith("ld-")}
    assert loaded - {"libc", "libm", "libgcc_s"} == {re.sub(r"-?\d+$", "", p) for p in packages}
