"""Small files in the shapes that people's own have, against their listed results."""

import subprocess

from .harness import build, corpus, require


def is_right(result: list[str], words: list[str]) -> bool:
    command = ["check"] if result[0] in ("checks", "never") else ["convert", "--format=line"]
    done = subprocess.run(
        [str(build / "passdoku"), *command, *words], capture_output=True, text=True
    )
    if result[0] == "checks":
        shown = done.stdout.split()
        return done.stdout.count("\n") == 1 and shown[0] == result[1] and {*result[1:]} <= {*shown}
    if result[0] == "never":
        return done.returncode in (1, 2) and not done.stdout.startswith("unique")
    if result[0] == "refused" and done.returncode == 2:
        return done.stderr.count("\n") == 1
    return done.returncode == 0 and done.stdout.split() == result[result.index("reads") + 1 :]


def check_all() -> None:
    folder = corpus / "files"
    rows = [line.split("\t") for line in (folder / "expected.tsv").read_text().splitlines()]
    for name, options, result in rows:
        require(
            is_right(result.split(), [*options.split(), str(folder / name)]), f"{name}: {result}"
        )
    print(f"files: all {len(rows)} give the listed result")
