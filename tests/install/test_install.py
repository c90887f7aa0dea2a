"""make install and make uninstall, into folders of the tests' own."""

import os
import shlex

import pytest
from cli.program import ROOT, text

from .using import (
    BUILD,
    VERSION,
    files_under,
    leading_to,
    linked,
    make,
    must_do_the_main_job,
    needs,
    public_names,
    run,
)

SHARED = "libpassdoku", "libpassdoku-extra"
LIBRARY = {
    *(f"include/{name}" for name in files_under(ROOT / "include")),
    "lib/libpassdoku.a",
    "lib/libpassdoku-core.so",
    *(f"lib/{name}.so{end}" for name in SHARED for end in ("", ".0", f".{VERSION}")),
    "lib/pkgconfig/passdoku.pc",
    "share/doc/passdoku/LICENSE",
    "share/doc/passdoku/SECURITY.md",
}
COMMAND = {
    "bin/passdoku",
    "share/man/man1/passdoku.1",
    "share/bash-completion/completions/passdoku",
    "share/zsh/site-functions/_passdoku",
    "share/fish/vendor_completions.d/passdoku.fish",
    "share/doc/passdoku/README.md",
    "share/doc/passdoku/CHANGELOG.md",
    *(f"share/doc/passdoku/docs/{name}" for name in files_under(ROOT / "docs")),
    *(f"share/doc/passdoku/examples/{name}" for name in files_under(ROOT / "examples")),
}
KEYS = r"""
#include <passdoku.h>
#include <stdio.h>

int main(void)
{
    passdoku_context *context = passdoku_new();
    for (uint32_t lanes = 1; lanes <= 2; lanes++) {
        uint8_t key[PASSDOKU_KEY_SIZE];
        if (passdoku_key(context, key, "tea", 3, NULL, &(passdoku_kdf){64, 1, lanes}))
            return 1;
        for (size_t i = 0; i < sizeof key; i++)
            printf("%02x", key[i]);
        putchar('\n');
    }
}
"""


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    folder = tmp_path_factory.mktemp("install") / "Ann's tools & toys"
    make("install", f"PREFIX={folder}", "LDCONFIG=true")
    return folder


def test_the_installed_command_and_libraries_do_the_main_job(prefix):
    assert files_under(prefix) == LIBRARY | COMMAND
    must_do_the_main_job(prefix / "bin/passdoku", **leading_to(prefix))


def test_the_shared_libraries_export_the_headers_and_the_first_needs_little(prefix):
    files = [prefix / f"lib/{name}.so.0" for name in SHARED]
    exported = run("nm", "--dynamic", "--defined-only", "-j", *files).split()
    assert {name for name in exported if not name.startswith("passdoku__")} == public_names()
    assert needs(files[0]) == {"libsodium", "libargon2", "libutf8proc", "libc"}
    for file in files:
        assert f"soname: [{file.name}]" in run("readelf", "--dynamic", file)


def test_a_program_loads_the_extra_library_only_if_it_calls_it(prefix, tmp_path):
    shared, static = linked(tmp_path, KEYS, **leading_to(prefix))
    assert needs(shared) == {"libpassdoku", "libc"}
    assert needs(static) == {"libsodium", "libargon2", "libutf8proc", "libc"}

    puzzle = text("generate", "--passphrase=tea", "--format=line").strip()
    for program in linked(tmp_path, (ROOT / "examples/grade.c").read_text(), **leading_to(prefix)):
        assert run(program, puzzle, **leading_to(prefix)) == text("grade", stdin=puzzle.encode())
    assert "libpassdoku-extra" in needs(shared)


def test_both_kinds_of_argon2_give_the_commands_keys(prefix, tmp_path):
    """libsodium does one lane, and libargon2 more."""
    call = "key --passphrase tea --kdf-memory 64 --kdf-passes 1 --kdf-lanes".split()
    for program in linked(tmp_path, KEYS, **leading_to(prefix)):
        assert run(program, **leading_to(prefix)) == text(*call, 1) + text(*call, 2)


def test_install_builds_nothing_and_uninstall_leaves_nothing(tmp_path):
    def times():
        return {path: path.stat().st_mtime_ns for path in BUILD.rglob("*")}

    before, stage = times(), tmp_path / "a stage"
    make("install", f"DESTDIR={stage}")
    assert times() == before
    assert files_under(stage / "usr/local") == LIBRARY | COMMAND

    (stage / "usr/local/bin/other").touch()
    make("uninstall", f"DESTDIR={stage}")
    assert files_under(stage) == {"usr/local/bin/other"}
    assert list(stage.rglob("*passdoku*")) == []


def test_each_folder_can_be_moved_and_the_stage_enters_no_file(tmp_path):
    folders = ["PREFIX=/opt/p", "BINDIR=/b", "LIBDIR=/l 64", "MANDIR=/m", f"DESTDIR={tmp_path}"]
    make("install", *folders)
    assert {"b/passdoku", "m/man1/passdoku.1", "l 64/libpassdoku.a"} <= files_under(tmp_path)
    assert os.readlink(tmp_path / "l 64/libpassdoku.so.0") == f"libpassdoku.so.{VERSION}"

    def ask(*options):
        path = tmp_path / "l 64/pkgconfig"
        return shlex.split(run("pkg-config", *options, "passdoku", PKG_CONFIG_PATH=path))

    assert ask("--cflags", "--libs") == ["-I/opt/p/include", "-L/l 64", "-lpassdoku"]
    assert ask("--modversion") == [VERSION]
    make("uninstall", *folders)
    assert files_under(tmp_path) == set()


def test_everyone_can_read_what_a_private_umask_installs(tmp_path):
    before = os.umask(0o077)
    try:
        make("install", f"DESTDIR={tmp_path}")
    finally:
        os.umask(before)
    assert {path.stat().st_mode & 0o777 for path in tmp_path.rglob("*")} == {0o644, 0o755}


def test_the_library_installs_alone(tmp_path):
    make("install-library", f"DESTDIR={tmp_path}", "PREFIX=")
    assert files_under(tmp_path) == LIBRARY


def test_a_relative_prefix_is_refused(tmp_path):
    with pytest.raises(AssertionError, match="must start with /"):
        make("install", f"DESTDIR={tmp_path}/", "PREFIX=~/.local")
    assert files_under(tmp_path) == set()
