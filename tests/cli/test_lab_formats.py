"""A report is the same each time, and says the same in each format."""

import base64
import io
import os
import re
from html.parser import HTMLParser
from pathlib import Path
from statistics import fmean
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops

from .lab import EXPERIMENTS, ZERO_KEY, call, documented, read_json, report, stats_of
from .program import CHEAP, KEY, KEY_HEX, PHRASE, output, text
from .reference import PASSPHRASE, cheap_key, key_check, noise

SMALL = ("--size", 6, "--samples", 3)
SVG = "{http://www.w3.org/2000/svg}"
each_experiment = pytest.mark.parametrize("experiment", EXPERIMENTS)


def timeless(found):
    if found["experiment"] != "guess":
        return found
    timed = dict.fromkeys(["ms", "ms_interval", "over_argon2id"])
    tables = {name: [row | timed for row in rows] for name, rows in found["tables"].items()}
    return found | {"tables": tables}


def picture(data):
    image = Image.open(io.BytesIO(data), formats=["PNG"])
    return image.convert("L")


def embedded(address):
    kind, data = address.split(",")
    assert kind == "data:image/png;base64"
    return picture(base64.b64decode(data, validate=True))


class Page(HTMLParser):
    """Builds a tree, and insists that each tag is closed in order."""

    def __init__(self, source):
        super().__init__()
        assert source.startswith("<!DOCTYPE html>")
        self.builder, self.open = ElementTree.TreeBuilder(), []
        self.feed(source)
        self.close()
        assert not self.open
        self.root = self.builder.close()

    def handle_starttag(self, tag, attributes):
        self.builder.start(tag, dict(attributes))
        self.open.append(tag)
        if tag in ("meta", "img"):
            self.handle_endtag(tag)

    def handle_endtag(self, tag):
        assert self.open.pop() == tag
        self.builder.end(tag)

    def handle_data(self, data):
        self.builder.data(data)


def words(element):
    return " ".join(" ".join(element.itertext()).split())


@each_experiment
def test_a_result_depends_on_the_key_and_not_on_the_jobs(experiment):
    usual = timeless(report(experiment, 6, 3))
    for jobs in 1, 5:
        assert timeless(report(experiment, 6, 3, "--jobs", jobs)) == usual
    other = timeless(report(experiment, 6, 3, *PHRASE, *CHEAP))
    assert other["tables"] != usual["tables"]
    assert other["key_check"] == key_check(cheap_key(PASSPHRASE).decode())


def test_the_key_is_zeros_unless_one_is_given():
    assert report("density", 6, 3) == report("density", 6, 3, *ZERO_KEY)
    assert report("density", 6, 3)["key_check"] == key_check(ZERO_KEY[1])
    assert report("density", 6, 3, *KEY)["key_check"] == key_check(KEY_HEX)
    same_key = ("--key", cheap_key(PASSPHRASE).strip())
    assert report("density", 6, 3, *same_key) == report("density", 6, 3, *PHRASE, *CHEAP)


def test_all_is_each_experiment_in_turn():
    judged, *together = report("all", 6, 3)["experiments"]
    assert judged == read_json(output("lab", "judge", "--size=6", "--bytes=3000", "--format=json"))
    assert list(map(timeless, together)) == [timeless(report(name, 6, 3)) for name in EXPERIMENTS]


def documented_members():
    found = {}
    for experiment, table, _, members in documented("table"):
        if experiment:
            tables = found[experiment.strip("`")] = {}
        names = re.findall(r"`(\w+)`", members)
        names += [f"{name}_interval" for name in re.findall(r"`(\w+)`±", members)]
        tables[table.split("`")[1]] = {frozenset(names)}
    return found


def members(found):
    return {name: set(map(frozenset, rows)) for name, rows in found["tables"].items()}


@each_experiment
def test_json_has_just_the_documented_members(experiment):
    found, expected = dict(report(experiment, 6, 3)), documented_members()[experiment]
    expected.pop("sequence", None)
    expected.pop("variants", None)
    assert members(found) == expected
    assert "EXPERIMENTAL" in found.pop("notice")
    about = {"experiment": experiment, "size": 6, "box": "2x3", "samples": 3}
    design = "repeat" if experiment == "reuse" else "mask"
    about |= {} if experiment == "guess" else {"design": design, "base": "standard"}
    assert about.items() <= found.items()
    assert found.keys() - about.keys() == {"key_check", "tables", "enough_samples", "verdict"}


def test_json_of_variants_has_just_the_documented_members():
    found = report("density", 6, 3, "--variant", "all")
    assert members(found) == {"variants": documented_members()["density"]["variants"]}
    names = [row["variant"] for row in found["tables"]["variants"]]
    assert names == "plain cube diagonal disjoint jigsaw twin".split()


def test_json_of_a_file_has_just_the_documented_members():
    found, expected = stats_of(noise(200)), documented_members()["stats"]
    del expected["tests"]
    assert members(found) == expected
    assert found.keys() == report("stats", 6, 3).keys() - {"size", "box", "design", "base"} | {
        "file"
    }


def test_what_one_sample_cannot_tell_is_null():
    found = report("all", 4, 1)["experiments"]
    rows = [row for each in found for table in each["tables"].values() for row in table]
    means = [
        row[name] for row in rows for name in ("kept_interval", "bits_interval") if name in row
    ]
    assert means == [None] * 4


@each_experiment
def test_text_fits_a_terminal_and_ends_with_the_verdict(experiment):
    shown = text(*call(experiment, *SMALL))
    assert "EXPERIMENTAL" in shown.splitlines()[0]
    assert max(map(len, shown.splitlines())) <= 80
    assert not re.search(r"\b(nan|inf)\b| $", shown, re.MULTILINE)
    assert " ".join(shown.split()).endswith("Verdict: " + report(experiment, 6, 3)["verdict"])


def test_the_page_needs_no_other_file_and_has_each_table_plot_and_verdict():
    names = ["judge", *EXPERIMENTS]
    assert output(*call("all", *SMALL, "-o", "report.html")) == b""
    assert sorted(os.listdir()) == ["phrase", "report.html"]
    page = Page(Path("report.html").read_text(encoding="utf-8")).root
    assert not {"script", "link", "iframe", "object"} & {element.tag for element in page.iter()}
    assert not re.search(r"url\(|@import", page.find("head/style").text)
    assert [link.get("href") for link in page.iter("a")] == [f"#{name}" for name in names]
    assert "EXPERIMENTAL" in words(page)

    sections = {}
    for element in page.find("body"):
        if element.tag == "h2":
            sections[element.get("id")] = section = ElementTree.Element("section")
        elif sections:
            section.append(element)
    assert list(sections) == names
    assert words(sections.pop("judge")).endswith(report("all", 6, 3)["experiments"][0]["verdict"])
    for name, section in sections.items():
        assert words(section).endswith(report(name, 6, 3)["verdict"])
        plots = section.findall(".//img")
        assert plots and all(plot.get("alt") for plot in plots)
        assert all(embedded(plot.get("src")).getextrema()[0] < 64 for plot in plots)

        def masked(shown):
            return re.sub(r"-?[\d.]+", "0", shown) if name == "guess" else shown

        shown = masked(text(*call(name, *SMALL)))
        lines = [" ".join(line.split()) for line in shown.splitlines()]
        titles = [line[:-1] for line in lines if line.endswith(":") and line[0].isupper()]
        assert [masked(words(caption)) for caption in section.iter("caption")] == titles
        for table in section.iter("table"):
            heading, *body = table.iter("tr")
            assert {len(row) for row in body} == {len(heading)}
            assert {masked(words(row)) for row in body} <= set(lines)


@pytest.mark.parametrize(
    "name",
    [
        b"<b>&amp;\"'<!--",
        b"a\n\r\x1b[2J\x7f\\u",
        b"a\xff\xc3\xed\xa0\x80\xc2\x9b",
        "gr\u00fcn".encode(),
    ],
    ids=["markup", "control characters", "not UTF-8", "UTF-8"],
)
def test_a_file_name_stays_text(name):
    with open(name, "wb") as file:
        file.write(noise(200))
    shown = {kind: output("lab", "stats", name, "--format", kind) for kind in ("text", "json")}
    assert shown["text"].decode().replace("\n", "").isprintable()
    source = text("lab", "stats", name, "--format=html")
    assert source.replace("\n", "").isprintable()
    page = Page(source).root
    assert len(page.findall(".//b")) == 1  # that of the verdict
    in_json = read_json(shown["json"])["file"]
    if name.decode(errors="surrogateescape").isprintable():
        assert in_json == name.decode()
        assert in_json in words(page) and name in shown["text"]


def test_png_and_svg_are_valid_and_of_one_shape():
    png, svg = (output(*call("density", *SMALL, "--format", kind)) for kind in ("png", "svg"))
    assert output(*call("density", *SMALL, "--format=svg", "--jobs=1")) == svg
    image, root = picture(png), ElementTree.fromstring(svg)
    _, _, width, height = map(float, root.get("viewBox").split())
    assert root.tag == SVG + "svg" and root.findall(f".//{SVG}path")
    assert image.getextrema()[0] < 64
    assert image.height / image.width == pytest.approx(height / width, abs=0.002)


@pytest.mark.parametrize("size", [4, 49])
def test_a_picture_shows_through_a_repeated_mask_but_not_through_the_control(size):
    root = ElementTree.fromstring(
        output("lab", "reuse", "--size", size, "--samples=1", "--format=svg")
    )
    addresses = [
        image.get("{http://www.w3.org/1999/xlink}href") for image in root.iter(SVG + "image")
    ]

    def edges(address):
        """Where a pixel differs from the one above it, which a mask of whole rows cannot hide."""
        image = embedded(address)
        changed = ImageChops.difference(image, ImageChops.offset(image, 0, 1))
        return [level > 127 for level in changed.getdata()]

    plain, masked, control = map(edges, addresses)

    def shown(other):
        on, off = ([b for a, b in zip(plain, other) if a == edge] for edge in (True, False))
        return fmean(on) - fmean(off)

    assert shown(masked) > 0.95 and abs(shown(control)) < 0.1
    assert addresses[0] != addresses[1]
