"""The experiments on designs other than raw masks, and on encrypted files."""

import base64
from functools import reduce
from operator import xor
from pathlib import Path

import pytest
from pytest import approx

from . import nist
from .lab import ZERO_KEY, column, limits, report, rows, stats_of
from .program import CHEAP, ENCRYPT, error, output, text
from .reference import BEGIN, CHUNK, END, File, noise, to_bits


def blocks(size, count, *options):
    options = ("--size", size, "--bytes", count * size**2 // 8 + 1, "--format=raw", *options)
    return nist.blocks(to_bits(output("keystream", *ZERO_KEY, *options)), size**2)[:count]


def said(experiment, *options):
    return " ".join(text("lab", experiment, *options).split())


def test_density_counts_the_ones_of_a_design_and_has_no_rule_of_thumb():
    found = report("density", 9, 30, "--design=xor:2")
    made = blocks(9, 30, "--design=xor:2")
    assert column(found, "cells", "share") == approx([c.count("1") / 30 for c in zip(*made)])
    assert column(found, "sizes", "rule_of_thumb") == [None]
    assert column(found, "bias", "source") == ["xor:2", "control"]
    shown = said("density", "--size=9", "--samples=30", "--design=xor:2")
    assert not any(word in shown for word in ("mask", "kept", "keep", "thumb"))


def test_a_mixed_base_is_still_masks():
    found = report("density", 9, 30, "--base=mixed")
    assert column(found, "sizes", "rule_of_thumb") == [16] and "mask keeps" in found["verdict"]
    assert column(found, "bias", "source")[0] == "mask (mixed base)"


def test_stats_tests_the_design():
    direct = report("stats", 9, 2, "--design=chacha20,xor:3")
    made = "".join(blocks(9, 1235, "--design=chacha20,xor:3"))[:100000]
    assert direct["tables"]["tests"] == stats_of(made, "--samples=2")["tables"]["tests"]
    assert column(direct, "autocorrelation", "source")[0] == "chacha20,xor:3"


def test_each_copy_under_repeat_has_a_mask_of_its_own():
    found = report("leak", 4, 3, "--design=repeat")
    ones = "".join(blocks(4, 3)).count("1")
    assert rows(found, "calculated")[4]["share"] == approx(ones / 48)
    assert rows(found, "calculated")[4]["share_interval"] != [ones / 48] * 2


def test_a_broken_design_is_named_and_is_not_called_the_mask_mode():
    shown = said("all", *CHEAP, "--size=4", "--samples=30", "--design=repeat")
    assert "The design repeat is broken" in shown and "mask mode is broken" not in shown


@pytest.mark.parametrize("design", ["chacha20", "chacha20,repeat"])
def test_without_a_bias_nothing_leaks_and_copies_have_only_a_lower_bound(design):
    found = report("leak", 4, 101, "--design", design)
    assert set(column(found, "copies", "calculated")) == {0.5}
    for row in found["tables"]["calculated"]:
        assert row["copies"] is None and row["copies_interval"][1] is None
    for words in "not clearly more than chance", "no bias", "does not show that this design":
        assert words in found["verdict"]


def test_reuse_attacks_repeat_unless_a_design_is_given():
    assert report("reuse", 9, 10) == report("reuse", 9, 10, "--design=repeat")
    mixed = report("reuse", 9, 10, "--base=mixed")
    assert (mixed["design"], mixed["base"]) == ("repeat", "mixed")
    assert "protects nothing" in mixed["verdict"]


def test_a_known_start_gives_just_the_bytes_where_the_first_block_comes_again():
    found, right = report("reuse", 4, 10, "--design=xor:2"), 0
    masks = [int(mask, 2) for mask in blocks(4, 160)]
    for at in range(0, 160, 16):
        first, *later = (reduce(xor, masks[i : i + 2]) for i in range(at, at + 16, 2))
        right += sum((block ^ first).to_bytes(2, "big").count(0) for block in later)
    assert column(found, "attacks", "text_right")[0] == approx(right / 140) and right
    assert "xor:2 was not broken" in found["verdict"]


def test_a_swap_changes_a_whitened_block_wholly_or_not_at_all():
    raw, whitened = (
        rows(report("avalanche", 9, 60, "--design", design), "changes")["one swap"]
        for design in ("mask", "whitened")
    )
    assert 0 < whitened["unchanged"] == raw["unchanged"] < 1
    assert whitened["share"] / (1 - whitened["unchanged"]) == approx(0.5, abs=0.04)


def test_chacha20_has_no_order_to_swap():
    found = report("avalanche", 9, 30, "--design=chacha20")
    assert column(found, "changes", "change") == ["one letter", "control"]
    assert set(column(found, "ranked", "swap")) == {None} and "swap" not in found["verdict"]


@pytest.mark.parametrize("experiment", ["density", "stats", "leak", "reuse", "avalanche"])
def test_too_many_digs_are_refused_at_once(experiment):
    assert "digs" in error("lab", experiment, "--samples", limits(experiment)[2], "--design=xor:64")


def test_guess_takes_no_design():
    assert "mask mode" in error("lab", "guess", "--design=xor:2")


@pytest.mark.parametrize("mode, size", [("hashed", CHUNK + 9), ("mask", 300), ("whitened", 0)])
def test_of_an_encrypted_file_only_the_ciphertext_is_tested(mode, size):
    stored = output(*ENCRYPT, "--mode", mode, "--size=6", stdin=noise(size))
    found, expected = stats_of(stored), stats_of(File(stored).ciphertext)
    expected["tables"]["autocorrelation"][0]["source"] = "ciphertext"
    assert (found["tables"], found["box"]) == (expected["tables"], "2x3")


def test_armor_is_taken_off_however_it_was_saved_and_damage_is_an_error():
    stored = output(*ENCRYPT, "--size=4", stdin=noise(200))
    armor = (BEGIN + base64.b64encode(stored) + END).decode()
    expected = stats_of(stored)
    for saved in (
        armor.replace(" ", "").encode(),
        ("\r\n" * 500 + " \t".join(armor)).encode("utf-8-sig"),
        f"\ufeff{armor}".encode("utf-16le"),
        f"\ufeff{' ' * 999}{armor}".encode("utf-16be"),
    ):
        assert stats_of(saved) == expected
    Path("stored").write_bytes(stored)
    assert "ciphertext of whitened mode, without header or tags" in said("stats", "stored")
    for damaged in stored[:100], stored[:-230], stored.replace(b"\n", b"\r\n"), armor[:-9].encode():
        assert "damaged" in error("lab", "stats", "-", stdin=damaged, status=1)
