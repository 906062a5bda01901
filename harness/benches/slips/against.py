#!/usr/bin/env python3
"""Whether `fuzz --against` is green for a copy of VkFFT, and red with one finding for each slip.

SLIPPED is a folder that run.py has filled with --keep. Each search has two cores of its own.
"""

import argparse
import json
import os
import shutil
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from queue import Queue


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program")
    parser.add_argument("headers", type=Path)
    parser.add_argument("slipped", type=Path)
    parser.add_argument("--seeds", type=int, default=20, help="for the unchanged copy")
    parser.add_argument("--slips", type=int, default=20)
    parser.add_argument("--device", default="builtin")
    parser.add_argument("--time", default="1m")
    parser.add_argument("--shrink-time", default="20s")
    parser.add_argument("--keep", type=Path, help="a folder to leave the runs in")
    given = parser.parse_args()
    cores = sorted(os.sched_getaffinity(0))
    free: Queue[str] = Queue()
    for first in range(0, len(cores), 2):
        free.put(",".join(map(str, cores[first : first + 2])))

    def search(name: str, headers: Path, seed: int) -> tuple[int, int]:
        """The exit code, and the number of new findings."""
        command = [given.program, "fuzz", "--library=vkfft", f"--library-path={headers}", "--json"]
        command += [f"--against={given.headers}", f"--device={given.device}", f"--seed={seed}"]
        command += [f"--time={given.time}", f"--shrink-time={given.shrink_time}"]
        own = free.get()
        command = ["taskset", "-c", own, *command, f"--out={(given.keep or folder) / name}"]
        done = subprocess.run(command, capture_output=True, text=True)
        free.put(own)
        outcome = json.loads(done.stdout)
        print(f"{name}: {outcome.get('conclusion') or outcome['error']}", flush=True)
        return done.returncode, outcome.get("new_findings", 0)

    with tempfile.TemporaryDirectory() as scratch, ThreadPoolExecutor(free.qsize()) as pool:
        folder = Path(scratch)
        copy = shutil.copytree(given.headers, folder / "copy")
        slipped = sorted(given.slipped.iterdir())[: given.slips]
        slips = [pool.submit(search, f"slip-{own.name}", own, 1) for own in slipped]
        seeds = range(1, given.seeds + 1)
        copies = [pool.submit(search, f"seed-{seed}", copy, seed) for seed in seeds]
        green = sum(run.result()[0] == 0 for run in copies)
        red = [count for code, count in (run.result() for run in slips) if code == 1]
    print(f"The copy is green on {green} of {len(copies)} seeds.")
    print(f"Of {len(slips)} slips, {len(red)} are red, and {red.count(1)} with one finding.")


if __name__ == "__main__":
    main()
