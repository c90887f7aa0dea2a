"""Measures a PDF with qpdf and poppler, knowing nothing of how a book is laid out."""

import json
import math
import re
import subprocess
from base64 import b64decode
from functools import cached_property
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from cli.paper import tool
from PIL import Image, ImageChops

TOKEN = re.compile(rb"\((?:\\.|[^\\)])*\)|<[^<>]*>|[^\s\[\]()<>]+", re.S)


class Word(NamedTuple):
    text: str
    left: float
    top: float
    right: float
    bottom: float


class Marks(NamedTuple):
    """What the operators of a page paint, with sizes in points."""

    type_sizes: set
    line_widths: set
    colours: set


def scale_of(matrix):
    a, b, c, d = map(float, matrix[:4])
    return math.sqrt(abs(a * d - b * c))


class Pdf:
    """Pages count from 1."""

    def __init__(self, path):
        self.path = path
        whole = json.loads(tool("qpdf", "--json", "--json-stream-data=inline", path))
        self.objects, self.pages = whole["qpdf"][1], whole["pages"]
        self.bookmarks = [(item["title"], item["destpageposfrom1"]) for item in whole["outlines"]]
        self.numbers = range(1, len(self.pages) + 1)
        self.width, self.height = self.resolved(self.pages[0]["object"])["/MediaBox"][2:]

    def resolved(self, value):
        if not isinstance(value, str):
            return value
        found = self.objects[f"obj:{value}"]
        return found["stream"] if "stream" in found else found["value"]

    def follow(self, marks, stream, resources, scale):
        state, saved, operands = {"scale": scale, "width": 1}, [], []
        for token in TOKEN.findall(b64decode(stream["data"])):
            match token:
                case b"q":
                    saved.append(dict(state))
                case b"Q":
                    state = saved.pop()
                case b"cm":
                    state["scale"] *= scale_of(operands[-6:])
                case b"w":
                    state["width"] = float(operands[-1])
                case b"Tm":
                    state["text"] = scale_of(operands[-6:])
                case b"Tf":
                    state["font"] = float(operands[-1])
                case b"Tj" | b"TJ":
                    marks.type_sizes.add(state["font"] * state["text"] * state["scale"])
                case b"S" | b"s" | b"B" | b"b":
                    marks.line_widths.add(state["width"] * state["scale"])
                case b"rg" | b"RG":
                    marks.colours.add(tuple(map(float, operands[-3:])))
                case b"Do":
                    form = self.resolved(resources["/XObject"][operands[-1].decode()])
                    if form["dict"]["/Subtype"] == "/Form":
                        inner = self.resolved(form["dict"]["/Resources"])
                        self.follow(marks, form, inner, state["scale"])
            operands.append(token)

    def marks(self, numbers=None):
        marks = Marks(set(), set(), set())
        for number in numbers or self.numbers:
            page = self.resolved(self.pages[number - 1]["object"])
            resources = self.resolved(page["/Resources"])
            self.follow(marks, self.resolved(page["/Contents"]), resources, 1)
        return marks

    @cached_property
    def texts(self):
        """By page, with single spaces."""
        pages = tool("pdftotext", "-raw", self.path, "-").decode().split("\f")
        return {number: " ".join(pages[number - 1].split()) for number in self.numbers}

    @cached_property
    def words(self):
        # Not through tool(), since poppler remarks on each empty page.
        command = ["pdftotext", "-bbox", self.path, "-"]
        listing = ElementTree.fromstring(
            subprocess.check_output(command, stderr=subprocess.DEVNULL)
        )
        return {
            number: [
                Word(word.text, *(float(word.get(name)) for name in "xMin yMin xMax yMax".split()))
                for word in page
            ]
            for number, page in enumerate(listing.iterfind(".//{*}page"), 1)
        }

    def pictures(self, dots, first=1, last=0):
        """By page, with so many dots to the point."""
        folder = Path(f"{self.path}-{dots}-{first}")
        folder.mkdir()
        tool("pdftoppm", "-r", 72 * dots, "-f", first, "-l", last, self.path, folder / "page")
        return dict(enumerate(map(Image.open, sorted(folder.iterdir())), first))

    def margins(self, first=1, last=0):
        """The inner, top, outer and bottom margin of each page that has any ink."""
        found = {}
        for number, picture in self.pictures(1, first, last).items():
            if box := ImageChops.invert(picture).getbbox():
                left, right = box[0], self.width - box[2]
                inner, outer = (left, right) if number % 2 else (right, left)
                found[number] = (inner, box[1], outer, self.height - box[3])
        return found

    def fonts(self):
        """Whether each is embedded."""
        rows = [line.split() for line in tool("pdffonts", self.path).decode().splitlines()[2:]]
        return {row[0].partition("+")[2]: row[-5] == "yes" for row in rows}
