#!/usr/bin/env python3
"""Times checks of large cases, and weighs their memory. docs/oracle.md has the figures.

    harness/benches/large.py PROGRAM [EARLIER_PROGRAM] [--case ID]... -- --device PoCL

Each case is checked by each program in turn, several times, and the least of each measure is given.
The times hold everything: start-up, compiling, the reference, two runs and their transfers.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from typing import NamedTuple

# Each has 2^24 points, and comes with the bytes of its buffers.
CASES = {
    "n=16777216": 256 << 20,
    "n=4096x4096": 256 << 20,
    "n=4096,batch=4096": 256 << 20,
    "n=4096x4096,place=in": 128 << 20,
    "n=256x256x256,kind=r2c": 256 * 256 * (256 * 4 + 129 * 8),
    "n=4096x4096,kind=c2r,prec=f64": 4096 * (4096 * 8 + 2049 * 16),
}
# What a check takes whatever its size, such as the driver's own memory.
TINY = "n=8"


class Cost(NamedTuple):
    seconds: float
    processor_seconds: float
    peak_bytes: int


def check(program: str, case: str, options: list[str]) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        start = time.monotonic()
        command = [program, "check", case, "--no-baseline", "--out", f"{folder}/run", *options]
        child = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(child.pid, 0)
        if status != 0:
            sys.exit(f"{' '.join(command)} did not pass")
        return Cost(
            time.monotonic() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss << 10
        )


def least(programs: list[str], case: str, options: list[str], rounds: int) -> list[Cost]:
    turns = [[check(program, case, options) for program in programs] for _ in range(rounds)]
    return [Cost(*map(min, zip(*costs))) for costs in zip(*turns)]


def main() -> None:
    words = sys.argv[1:] + ["--"]
    own, options = words[: words.index("--")], words[words.index("--") + 1 : -1]
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("programs", nargs="+")
    parser.add_argument("--case", action="append", choices=CASES)
    parser.add_argument("--rounds", type=int, default=3)
    settings = parser.parse_args(own)

    print(
        f"{len(os.sched_getaffinity(0))} cores. Memory is the peak beyond that of {TINY}, over the buffers.\n"
    )
    print("| case | program | seconds | processor seconds | memory |\n|---|---|---|---|---|")
    floors = least(settings.programs, TINY, options, settings.rounds)
    for case in [TINY, *(settings.case or CASES)]:
        costs = floors if case == TINY else least(settings.programs, case, options, settings.rounds)
        for program, cost, floor in zip(settings.programs, costs, floors):
            memory = (
                f"{(cost.peak_bytes - floor.peak_bytes) / CASES[case]:.1f}" if case in CASES else ""
            )
            print(
                f"| `{case}` | {program} | {cost.seconds:.2f} | {cost.processor_seconds:.2f} | {memory} |",
                flush=True,
            )


main()
