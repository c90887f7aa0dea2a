"""make deb. As root, this installs the packages on the system, and removes them again."""

import os
import re
import subprocess
from pathlib import Path

import pytest

from .using import make, must_do_the_main_job, run

pytestmark = pytest.mark.release


@pytest.fixture(scope="module")
def packages():
    said = make("deb", f"-j{os.cpu_count()}", "LC_ALL=C")
    return dict(re.findall(r"building package '(.*)' in '(.*)'", said))


def field(package, name):
    return run("dpkg-deb", "--field", package, name)


def test_lintian_finds_no_fault(packages):
    assert set(packages) == {"passdoku", "libpassdoku0", "libpassdoku-dev"}
    assert run("lintian", "--no-cfg", "--no-override", *packages.values()) == ""


def test_the_programs_are_hardened_and_load_nothing_under_the_gpl(packages, tmp_path):
    for name, pattern in ("passdoku", "usr/bin/*"), ("libpassdoku0", "usr/lib/*/libpassdoku.so.0"):
        run("dpkg-deb", "--extract", packages[name], tmp_path)
        [program] = tmp_path.glob(pattern)
        about = run("readelf", "--wide", "--dynamic", "--segments", "--dyn-syms", program)
        for sign in "BIND_NOW", "GNU_RELRO", "__stack_chk_fail", "printf_chk", "type is DYN":
            assert sign in about
        assert "libgsl" not in about and "libnauty" not in about


def test_each_description_calls_the_cipher_experimental(packages):
    for package in packages.values():
        assert "EXPERIMENTAL and not for real secrets" in field(package, "Description")


def test_the_command_depends_on_what_it_loads_while_it_runs(packages):
    depends = field(packages["passdoku"], "Depends").strip().split(", ")
    assert {"libpangocairo-1.0-0", "fonts-dejavu-core"} <= set(depends)


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can install the packages")
def test_the_packages_install_do_the_main_job_and_go_again(packages):
    for name in packages:
        status = subprocess.run(["dpkg-query", "--status", name], capture_output=True).stdout
        assert b"ok installed" not in status, f"this test would remove your {name}"

    try:
        run("dpkg", "--install", *packages.values())
        paths = [Path(line) for line in run("dpkg-query", "--listfiles", *packages).split()]
        must_do_the_main_job("/usr/bin/passdoku")
        picture = run("/usr/bin/passdoku", "tour", "--format=svg", cwd="/")
        assert picture.endswith("</svg>\n")
    finally:
        run("dpkg", "--purge", *packages)
    ours = [path for path in paths if "passdoku" in path.name]
    assert Path("/usr/share/zsh/vendor-completions/_passdoku") in ours
    assert [path for path in ours if os.path.lexists(path)] == []
