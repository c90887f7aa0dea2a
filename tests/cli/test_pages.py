"""What the pages of one run have in common."""

import json
import re
import statistics
from xml.etree import ElementTree

from .paper import about, page_texts, tool
from .program import KEY, output, run


def heights(pdf, pattern):
    """For each page, the commonest height of the words that match."""
    listing = ElementTree.fromstring(tool("pdftotext", "-bbox", "-", "-", stdin=pdf))
    return [
        statistics.mode(
            round(float(word.get("yMax")) - float(word.get("yMin")), 2)
            for word in page.iterfind("{*}word")
            if re.fullmatch(pattern, word.text)
        )
        for page in listing.iterfind(".//{*}page")
    ]


def test_one_large_puzzle_leaves_the_other_answers_small():
    plain = output("generate", *KEY, "--size=4", "--count=12", "--format=json")
    samurai = output("generate", *KEY, "--variant=samurai", "--difficulty=easy", "--format=json")
    call = ("convert", "--solutions", "--per-page=4", "--format=pdf")
    pdf = output(*call, stdin=plain + samurai + plain)
    answers = [page for page in page_texts(pdf) if page.startswith("Answers")]
    assert [len(re.findall(r"\beasy\b", page)) for page in answers] == [12, 4, 9]


def test_grids_keep_their_size_whatever_the_footer_has_to_say():
    series = (
        "--count=10",
        "--number=999999998",
        "--difficulty=easy,medium",
        "--symmetry=rotate180",
    )
    pdf = output("generate", *KEY, *series, "--per-page=2", "--paper=a5", "--format=pdf")
    pages = page_texts(pdf)
    assert [page.count("recipe:") for page in pages] == [1, 1, 2, 1, 1]
    assert all(page.count("rotate180") == page.count("recipe:") for page in pages)
    assert len(set(heights(pdf, r"\d"))) == 1


def test_recipes_stay_legible_however_many_a_page_has():
    def shown(*series):
        return output("generate", *KEY, *series, "--per-page=6", "--paper=a5", "--format=pdf")

    [seven_points] = heights(shown("--count=1"), "recipe:")
    pdf = shown("--clues=40-32", "--count=13")
    assert [page.count("recipe:") for page in page_texts(pdf)] == [3, 5, 1]
    assert min(heights(pdf, "recipe:")) > seven_points * 5.9 / 7
    assert len(set(heights(pdf, r"\d"))) == 1


def test_a_caption_names_the_variant_without_a_recipe():
    def line(**more):
        return json.dumps({"size": 4, "puzzle": [0] * 16, **more}) + "\n"

    cage = [{"kind": "cage", "cells": [0, 1]}]
    lines = line(variant="diagonal") + line(variant="diagonal", constraints=cage) + line()
    lines += line(variant="diagonal", title="Mine")
    [page] = page_texts(output("convert", "--per-page=4", "--format=pdf", stdin=lines.encode()))
    assert " ".join(page.split()).endswith("1 Diagonal 2 Diagonal killer 3 4 Mine")


def test_a_daily_puzzle_is_captioned_with_its_date():
    day = ("--date=2027-01-31", "--variant=diagonal", "--difficulty=easy")
    puzzle, answer = page_texts(output("generate", *KEY, *day, "--solutions", "--format=pdf"))
    assert "\n2027-01-31 Diagonal easy\n" in puzzle and "\n2027-01-31 " in answer


def test_the_warning_names_the_smallest_paper_that_will_do():
    def on(paper):
        empty = json.dumps({"size": 49, "puzzle": [0] * 49**2}).encode()
        return run("convert", "--per-page=4", "--paper", paper, "--format=pdf", stdin=empty)

    assert "use --paper a2," in on("a3").err
    enough = on("a2")
    assert enough.err == "" and about(enough.out)["Page size"].endswith("(A2)")
