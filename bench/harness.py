"""Runs the command, the measuring programs and the peers."""

import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

ROUNDS = 5
CHEAP_KDF = ["--kdf-memory", "8", "--kdf-passes", "1"]


@dataclass
class Usage:
    seconds: float
    megabytes: float
    output: str


@dataclass
class Bench:
    build: Path
    scratch: Path
    corpus: Path | None
    tdoku: Path | None
    yardstick: str | None

    def measure(self, program: str, *words: object, stdin: bytes = b"") -> dict[str, float]:
        output = subprocess.check_output(
            [self.build / "bench" / program, *map(str, words)], input=stdin
        )
        lines = output.decode().splitlines()
        return {name: float(value) for name, value in map(str.split, lines)}

    def run(self, *command: object, stdin: Path | None = None, keep: bool = False) -> Usage:
        """Runs it under GNU time; a child of Python would count Python's memory too."""
        report = self.scratch / "report"
        with open(stdin or "/dev/null", "rb") as source:
            start = time.perf_counter()
            done = subprocess.run(
                ["time", "-f", "%M", "-o", report, *map(str, command)],
                stdin=source,
                stdout=subprocess.PIPE if keep else subprocess.DEVNULL,
                stderr=subprocess.PIPE,
                text=True,
            )
            seconds = time.perf_counter() - start
        if done.returncode != 0:
            raise SystemExit(f"{command} ended with status {done.returncode}\n{done.stderr}")
        return Usage(seconds, int(report.read_text()) * 1024 / 1e6, done.stdout or "")

    def passdoku(self, *words: object, keep: bool = False) -> Usage:
        return self.run(self.build / "passdoku", *words, keep=keep)

    def keyed(self, *words: object, keep: bool = False) -> Usage:
        phrase = self.scratch / "phrase"
        phrase.write_text("only a benchmark")
        return self.passdoku(*words, "--passphrase-file", phrase, keep=keep)
