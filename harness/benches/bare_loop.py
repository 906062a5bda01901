#!/usr/bin/env python3
"""Compares the checks a second of fuzz with those of bare_loop.c on the same cases.

    harness/benches/bare_loop.py PROGRAM [--library fftw] [--link FLAGS] [--cases N] [--where KEY=VALUES]...
                                 [--jobs N] [--every N]

fuzz notes each case for the loop as it goes. Processor seconds count every process, and each side
starts with an empty cache of CUDA's kernels.
Usages are left out, as the bare loop has none, and so are planners that choose by timing.
"""

import argparse
import json
import os
import resource
import subprocess
import tempfile
import time
from pathlib import Path

BENCHES = Path(__file__).resolve().parent
ADAPTERS = BENCHES.parent / "adapters"
FFTW = "-lfftw3_threads -lfftw3f_threads -lfftw3 -lfftw3f -pthread -lm"
ALWAYS = ["usage=once", "effort=estimate", "threads=1", "tmp=auto", "prec=f32,f64"]


def timed(command: list[str]) -> tuple[str, float, float]:
    """What it prints, and its processor and wall seconds."""

    def clocks() -> tuple[float, float]:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime, time.monotonic()

    before = clocks()
    text = subprocess.run(command, capture_output=True, text=True).stdout
    after = clocks()
    return text, after[0] - before[0], after[1] - before[1]


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("program")
    parser.add_argument("--library", default="fftw", help="one of adapters/linked")
    parser.add_argument("--link", default="", help="what a library other than FFTW is linked with")
    parser.add_argument("--cases", default="20000")
    parser.add_argument("--jobs", default="1", help="of fuzz")
    parser.add_argument("--every", default="1", help="the bare loop runs one case in this many")
    parser.add_argument("--where", action="append", default=[])
    settings = parser.parse_args()

    with tempfile.TemporaryDirectory() as folder:
        os.environ["CASES"] = f"{folder}/cases"
        cc = ["cc", "-O2", "-fPIC", f"-I{ADAPTERS}"]
        source = str(ADAPTERS / f"linked/{settings.library}.c")
        renamed = ["-Dfftfuzz_adapter(...)=real_adapter(__VA_ARGS__)", "-c", source]
        subprocess.run([*cc, *renamed, "-o", f"{folder}/adapter.o"], check=True)
        rest = [str(BENCHES / "bare_loop.c"), f"{folder}/adapter.o"]
        rest += f"{settings.link} {FFTW}".split()
        subprocess.run([*cc, "-o", f"{folder}/loop", *rest], check=True)
        subprocess.run([*cc, "-shared", "-o", f"{folder}/noting.so", *rest], check=True)

        fuzz = [settings.program, "fuzz", "--seed=1", f"--jobs={settings.jobs}", "--no-shrink"]
        fuzz += [
            f"--cases={settings.cases}",
            *(f"--where={own}" for own in ALWAYS + settings.where),
        ]
        os.environ["CUDA_CACHE_PATH"] = f"{folder}/fuzz-kernels"
        _, *whole = timed([*fuzz, "--library", f"{folder}/noting.so", "--out", folder])
        run = json.loads(next(Path(folder).glob("reports/*/run.json")).read_text())
        os.environ["CUDA_CACHE_PATH"] = f"{folder}/loop-kernels"
        text, *bare = timed([f"{folder}/loop", settings.every])

    checks, (cases, passed) = run["counts"]["checks"], map(int, text.split())
    print(f"fuzz judged {checks} cases. The bare loop ran {cases}, and passed {passed}.")
    for clock, own, other in zip(["processor", "wall"], whole, bare):
        rates = checks / own, cases / other
        print(
            f"A {clock} second: {rates[0]:.0f} against {rates[1]:.0f}, or {rates[0] / rates[1]:.2f}"
        )


if __name__ == "__main__":
    main()
