#!/usr/bin/env python3
"""How long Chromium takes to open the report of five million checks. Usage: page.py FFTFUZZ

The run is emulated from a short search of FFTW: its rows are repeated until the page holds all that
it ever does, and the other checks are counted, as a long search counts them.
"""

import csv
import itertools
import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

CHECKS, ROWS = 5_000_000, 100_000
CHROMIUM = "chromium --headless --disable-background-networking --dump-dom".split()
# Chromium's own sandbox does not start for root.
if os.geteuid() == 0:
    CHROMIUM.append("--no-sandbox")
# Asking for a height makes the browser lay the page out first.
CLOCK = """<script>document.body.offsetHeight;
document.body.textContent = `open after ${Math.round(performance.now())} ms`</script>"""


def folder_of(out: str, *words: str) -> Path:
    done = subprocess.run([sys.argv[1], *words, "--out", out, "--json", "-q"], capture_output=True)
    return Path(json.loads(done.stdout)["folder"])


def enlarge(run: Path) -> None:
    with open(run / "results.csv") as file:
        header, *rows = csv.reader(file)
    with open(run / "results.csv", "w") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(header)
        for seed, (case, *rest) in zip(range(1, ROWS + 1), itertools.cycle(rows)):
            writer.writerow([re.sub(r",seed=\d+", "", case) + f",seed={seed}", *rest])
    info = json.loads((run / "run.json").read_text())
    info["counted"][0]["tally"]["pass"] = CHECKS - ROWS
    (run / "run.json").write_text(json.dumps(info))


def main() -> None:
    with tempfile.TemporaryDirectory() as out:
        run = folder_of(out, *"fuzz --library fftw --where n=1..64 --cases 100 --seed 1".split())
        enlarge(run)
        page = folder_of(out, "report", str(run)) / "index.html"
        page.write_text(page.read_text() + CLOCK)
        print(f"{page.stat().st_size / 1e6:.0f} MB")
        for _ in range(3):
            command = [*CHROMIUM, f"--user-data-dir={out}/profile", str(page)]
            text = subprocess.run(command, capture_output=True, text=True, check=True).stdout
            print(*re.findall(r"open after \d+ ms", text))


if __name__ == "__main__":
    main()
