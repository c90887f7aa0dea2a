import json

from cli.program import CHEAP, run

from .pdf import Pdf

PASSPHRASE = ("--passphrase", "tea for two")


def attempt(folder, plan, output="book.pdf"):
    (folder / "book.ini").write_text(plan, encoding="utf-8")
    return run("book", folder / "book.ini", *PASSPHRASE, *CHEAP, "-o", folder / output, "--force")


def printed(folder, plan):
    attempt(folder, plan).success()
    return Pdf(folder / "book.pdf")


def listed(folder, plan):
    attempt(folder, plan, "book.json").success()
    return [json.loads(line) for line in (folder / "book.json").read_text().splitlines()]
