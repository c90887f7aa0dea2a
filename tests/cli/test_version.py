import re
from pathlib import Path

from .program import ROOT, text


def test_the_version_names_the_release_the_format_and_the_kernel():
    header = (ROOT / "include/passdoku.h").read_text()
    [release] = re.findall(r'PASSDOKU_VERSION "(\d+\.\d+\.\d+)"', header)
    kernel = "avx2" if "avx2" in Path("/proc/cpuinfo").read_text().split() else "portable"
    assert text("--version") == f"passdoku {release}\nformat 1\nkernel {kernel}\n"
