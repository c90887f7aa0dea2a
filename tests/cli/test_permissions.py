"""A new file is as open as touch makes it, a replaced one as it was, and a secret stays private."""

import errno
import os
import stat
import struct
from pathlib import Path
from subprocess import PIPE
from typing import NamedTuple

import pytest

from .program import KEY, each_file_system, error, output, preloading, run_as, running
from .program import snapshot, unsanitized, wait_until

PUBLIC, SECRET = ("generate", *KEY), ("key", *KEY)
REPLACE = ("-o", "old", "--force")
ACCESS, DEFAULT = "system.posix_acl_access", "system.posix_acl_default"
ANN, BOB, STAFF = 60001, 60002, 60003

as_root = pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")


class Permissions(NamedTuple):
    owner: int
    group: int
    mode: int
    acl: bytes | None


def permissions(path):
    about = os.stat(path)
    acl = os.getxattr(path, ACCESS) if ACCESS in os.listxattr(path) else None
    return Permissions(about.st_uid, about.st_gid, stat.S_IMODE(about.st_mode), acl)


def set_acl(path, attribute, owner, group, others, bob=None):
    """Each gets an octal digit. The tags and the layout are those of linux/posix_acl*.h."""
    entries = [(0x01, owner, 0), (0x04, group, 0), (0x20, others, 0)]
    if bob is not None:
        entries += [(0x02, bob, BOB), (0x10, group | bob, 0)]
    packed = b"".join(struct.pack("<HHI", *entry) for entry in sorted(entries))
    try:
        os.setxattr(path, attribute, struct.pack("<I", 2) + packed)
    except OSError as failure:
        if failure.errno != errno.ENOTSUP:
            raise
        pytest.skip("this file system has no ACLs")


def on(system):
    return preloading("files", FAULT_AT=0, **system)


def run_as_ann(*call, groups=()):
    os.chown(".", ANN, ANN)
    return run_as(ANN, *call, group=ANN, extra_groups=groups)


@pytest.fixture(autouse=True)
def old_output(in_own_folder):
    Path("old").write_bytes(b"precious")
    os.chmod("old", 0o640)


@each_file_system
@pytest.mark.parametrize("umask", [0o022, 0o077], ids=oct)
@pytest.mark.parametrize("acl", [(7, 0, 0), (7, 7, 5), (7, 0, 0, 6)], ids=str)
def test_a_new_file_follows_the_default_acl(system, umask, acl):
    set_acl(".", DEFAULT, *acl)
    Path("touched").touch()
    output(*PUBLIC, "-o", "new", umask=umask, env=on(system))
    assert permissions("new") == permissions("touched")


@each_file_system
@pytest.mark.parametrize("umask", [0o002, 0o077], ids=oct)
def test_without_one_it_follows_the_umask(system, umask):
    output(*PUBLIC, "-o", "new", umask=umask, env=on(system))
    assert permissions("new").mode == 0o666 & ~umask


@each_file_system
def test_a_file_of_vectors_follows_the_default_acl(system):
    set_acl(".", DEFAULT, 7, 0, 0, bob=5)
    Path("touched").touch()
    with running("vectors", "write", "new", "--jobs=1", umask=0o022, env=on(system)):
        wait_until(lambda: any(Path().glob("new/*.json")))
    assert {permissions(path) for path in Path().glob("new/*.json")} == {permissions("touched")}


@each_file_system
@pytest.mark.parametrize("name", ["new", "old"])
def test_no_acl_opens_a_secret_to_others(system, name):
    set_acl(".", DEFAULT, 7, 7, 7, bob=7)
    set_acl("old", ACCESS, 6, 6, 6, bob=6)
    output(*SECRET, "-o", name, "--force", umask=0, env=on(system))
    assert permissions(name).mode == 0o600  # the group's bits are the mask of any ACL


@each_file_system
@pytest.mark.parametrize("acl", [(6, 4, 0), (6, 0, 0, 4), (6, 4, 4, 0)], ids=str)
def test_a_replaced_file_keeps_its_acl_and_takes_none_from_the_folder(system, acl):
    set_acl(".", DEFAULT, 7, 7, 7, bob=7)
    set_acl("old", ACCESS, *acl)
    before = permissions("old")
    output(*PUBLIC, *REPLACE, env=on(system))
    assert permissions("old") == before and Path("old").read_bytes() == output(*PUBLIC)


def test_the_temporary_file_is_no_more_open_than_the_old_one():
    set_acl(".", DEFAULT, 7, 7, 7, bob=7)
    with running("convert", *REPLACE, stdin=PIPE, env=on({"NO_TMPFILE": 1})) as process:
        process.stdin.write(b"\n" * (1 << 21))  # more than a pipe holds, so it is at work by then
        assert [permissions(path) for path in Path().glob(".passdoku-*")] == [permissions("old")]


@as_root
@each_file_system
@pytest.mark.parametrize("call, mode", [(PUBLIC, 0o640), (SECRET, 0o600)], ids=["public", "secret"])
def test_a_replaced_file_keeps_its_owner_and_group(system, call, mode):
    os.chown("old", ANN, STAFF)
    os.symlink("old", "soft")
    output(*call, "-o", "soft", "--force", env=on(system))
    assert permissions("old") == (ANN, STAFF, mode, None)
    assert Path("old").read_bytes() == output(*call)


@as_root
@pytest.mark.parametrize("folder", [0o1777, 0o770], ids=oct)
def test_a_secret_is_not_given_to_whoever_made_the_file_in_a_shared_folder(folder):
    os.chmod(".", folder)
    output(*SECRET, *REPLACE)
    os.chown("old", ANN, ANN)
    output(*PUBLIC, *REPLACE)
    before = snapshot()
    assert "another user's file" in error(*SECRET, *REPLACE)
    assert snapshot() == before


@as_root
@unsanitized
def test_a_user_keeps_any_group_of_hers():
    os.chown("old", ANN, STAFF)
    run_as_ann(*PUBLIC, *REPLACE, groups=[STAFF]).success()
    assert permissions("old") == (ANN, STAFF, 0o640, None)


@as_root
@unsanitized
@pytest.mark.parametrize("call, mode", [(PUBLIC, 0o644), (SECRET, 0o600)], ids=["public", "secret"])
def test_a_group_that_makes_no_difference_need_not_be_kept(call, mode):
    os.chown("old", ANN, STAFF)
    os.chmod("old", 0o644)
    run_as_ann(*call, *REPLACE).success()
    assert permissions("old") == (ANN, ANN, mode, None)


@as_root
@unsanitized
@pytest.mark.parametrize(
    "call, owner", [(PUBLIC, (BOB, ANN)), (SECRET, (BOB, ANN)), (PUBLIC, (ANN, STAFF))]
)
def test_a_user_cannot_replace_a_file_that_would_change_hands(call, owner):
    os.chown("old", *owner)
    before = snapshot(), permissions("old")
    assert "cannot keep its owner" in run_as_ann(*call, *REPLACE).error()
    assert (snapshot(), permissions("old")) == before


@pytest.mark.parametrize("function", ["fremovexattr", "lgetxattr", "fsetxattr", "fchmod"])
def test_a_failure_to_keep_the_permissions_replaces_nothing(function):
    set_acl("old", ACCESS, 6, 0, 0, bob=4)
    before = snapshot(), permissions("old")
    env = preloading("permissions", FAULT_AT=0, FAULT=function, ERRNO=errno.EIO)
    assert "cannot keep" in error(*PUBLIC, *REPLACE, env=env)
    assert (snapshot(), permissions("old")) == before


def test_a_file_system_need_not_have_owners_modes_or_acls():
    os.chmod("old", 0o600)  # as every file there would be
    functions = "fchown fchmod fremovexattr lgetxattr fsetxattr"
    env = preloading("permissions", FAULT_AT=0, FAULT=functions, ERRNO=errno.ENOTSUP)
    output(*PUBLIC, *REPLACE, env=env)
    assert Path("old").read_bytes() == output(*PUBLIC)
