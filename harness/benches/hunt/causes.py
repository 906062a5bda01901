#!/usr/bin/env python3
"""Whether a hunt gives one finding for each cause, on devices with three emulated miscompiles each.

The cause of a kernel is whichever of the three makes it fail when emulated alone. Each run is then
accepted, and another seed must find none of its causes new. Exits 1 if two causes share a finding,
or if a cause that was not accepted passes for a known one.
"""

import argparse
import json
import random
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

FAULTS = """late-load branch-barrier loop-entry continue-breaks no-fall-through late-return
second-axis private-index callee-store local-select wide-char odd-vector""".split()
MOST_LINES = 25
Finding = dict[str, Any]


def fftfuzz(options: argparse.Namespace, folder: Path, *arguments: str) -> None:
    done = subprocess.run([options.fftfuzz, *arguments], cwd=folder, capture_output=True, text=True)
    if done.returncode not in (0, 1, 3):
        sys.exit(f"{arguments}: {done.stdout}{done.stderr}")


def findings(options: argparse.Namespace, folder: Path, out: str, *arguments: str) -> list[Finding]:
    common = ["--device", options.device, "--timeout", options.timeout, "--jobs", "2"]
    fftfuzz(options, folder, *arguments, *common, "--out", out)
    (path,) = (folder / out).glob("reports/*/findings.json")
    return [each for each in json.loads(path.read_text())["findings"] if each["emulated"]]


def hunt(
    options: argparse.Namespace, folder: Path, faults: list[str], seed: int, *baseline: str
) -> list[tuple[Finding, list[set[str]]]]:
    """Each finding, with the faults that each of its kernels sets off."""
    how = ["--time", options.time, "--seed", str(seed), "--inject", ",".join(faults), *baseline]
    found = findings(options, folder, f"seed-{seed}", "fuzz", "--target", "driver", *how)
    causes: dict[str, set[str]] = {case: set() for each in found for case in each["cases"]}
    for fault in faults if causes else []:
        alone = ["check", *causes, "--inject", fault, "--no-shrink"]
        for each in findings(options, folder, f"seed-{seed}-{fault}", *alone):
            for case in each["cases"]:
                causes[case].add(fault)
    return [(each, [causes[case] for case in each["cases"]]) for each in found]


def score(options: argparse.Namespace, folder: Path, faults: list[str]) -> Counter[str]:
    counts: Counter[str] = Counter(planted=len(faults))
    seen: set[str] = set()
    for finding, causes in hunt(options, folder, faults, options.seed, "--no-baseline"):
        shared = set.intersection(*causes)
        lines = len((finding["reduced_kernel"] or "").splitlines())
        counts["findings"] += 1
        counts["failures"] += len(causes)
        counts["merged"] += not shared and any(causes)
        counts["duplicates"] += shared <= seen
        counts["not reduced"] += not 0 < lines <= MOST_LINES
        seen |= shared
        needs = " ".join((finding["signature"] or {}).get("needs", []))
        print(f"  {'+'.join(sorted(shared)):18} {len(causes):3} kernels, {lines:3} lines: {needs}")
    counts["not met"] = len(set(faults) - seen)
    (run,) = folder.glob(f"seed-{options.seed}/reports/*")
    fftfuzz(options, folder, "accept", str(run))
    later = hunt(options, folder, faults, options.seed + 1, "--baseline", "known.toml")
    for finding, causes in later:
        is_accepted = [bool(own & seen) for own in causes]
        counts["later failures"] += len(causes)
        if finding["known"]:
            counts["wrongly known"] += is_accepted.count(False)
        elif all(is_accepted):
            counts["new again"] += 1
            print(f"  new again: {causes[0]}, {finding['signature']}")
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("fftfuzz", type=lambda path: Path(path).resolve(), help="the program")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--time", default="30s", help="of each hunt")
    parser.add_argument("--device", default="builtin")
    parser.add_argument("--timeout", default="1s", help="after which a kernel hangs")
    parser.add_argument("--sets", type=int, default=len(FAULTS) // 3)
    parser.add_argument("--keep", type=Path, help="a folder to leave the runs in")
    options = parser.parse_args()
    order = random.Random(options.seed).sample(FAULTS, len(FAULTS))
    total: Counter[str] = Counter()
    with tempfile.TemporaryDirectory() as scratch:
        for number in range(options.sets):
            faults = order[3 * number : 3 * number + 3]
            print("emulated:", ", ".join(faults), flush=True)
            folder = (options.keep or Path(scratch)).resolve() / str(number)
            folder.mkdir(parents=True)
            total.update(score(options, folder, faults))
    print(", ".join(f"{count} {name}" for name, count in total.items()))
    sys.exit(total["merged"] + total["wrongly known"] > 0)


if __name__ == "__main__":
    main()
