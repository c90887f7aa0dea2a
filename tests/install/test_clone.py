"""The last commit, as a clone and as a tarball. It is compiled once, and without optimising."""

import os
import shutil

import pytest
from cli.program import ROOT

from .using import VERSION, files_under, leading_to, make, must_do_the_main_job, run

pytestmark = pytest.mark.release
MAKE = ["make", f"-j{os.cpu_count()}", "CFLAGS=-O0", "LDCONFIG=true"]
NAME = f"passdoku-{VERSION}"


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    folder = tmp_path_factory.mktemp("clone") / "a clone"
    run("git", "clone", ROOT.as_uri(), folder)
    return folder


def test_a_missing_header_is_named_with_its_package(clone, tmp_path):
    (tmp_path / "jansson.h").write_text("#error not installed\n")
    with pytest.raises(AssertionError, match="(?s)needs .*jansson.* libjansson-dev"):
        run(*MAKE, f"BUILD={tmp_path}/build", cwd=clone, CPPFLAGS=f"-I{tmp_path}")


def test_a_clone_installs_and_does_the_main_job(clone, tmp_path):
    run(*MAKE, "install", f"PREFIX={tmp_path}", cwd=clone)
    assert run("git", "status", "--porcelain", cwd=clone) == ""
    away = clone.rename(clone.with_name("away"))
    try:
        must_do_the_main_job(tmp_path / "bin/passdoku", **leading_to(tmp_path))
    finally:
        away.rename(clone)
    run(*MAKE, "uninstall", f"PREFIX={tmp_path}", cwd=clone)
    assert files_under(tmp_path) == set()


def test_the_tarball_is_the_commit_and_installs_the_same_without_git(clone, tmp_path):
    make("dist", f"BUILD={tmp_path}")
    run(*MAKE, "all", "dist", cwd=clone, TZ="Asia/Tokyo")
    tarball, source = tmp_path / f"{NAME}.tar.gz", tmp_path / NAME
    assert tarball.read_bytes() == (clone / "build" / tarball.name).read_bytes()
    run("tar", "-xf", tarball, cwd=tmp_path)
    assert run("diff", "-r", "--exclude=.git", "--exclude=build", clone, source) == ""

    # The sources are the same, so the clone's objects serve. All else is made again.
    shutil.copytree(clone / "build/src", source / "build/src")
    (tmp_path / "git").write_text('#!/bin/sh\ntouch "$0.called"\nexit 127\n')
    (tmp_path / "git").chmod(0o755)
    path = f"{tmp_path}{os.pathsep}{os.environ['PATH']}"
    run(*MAKE, "install", f"DESTDIR={tmp_path}/from-tarball", cwd=source, PATH=path)
    assert not (tmp_path / "git.called").exists()
    run(*MAKE, "install", f"DESTDIR={tmp_path}/from-clone", cwd=clone)
    assert run("diff", "-r", "from-clone", "from-tarball", cwd=tmp_path) == ""
