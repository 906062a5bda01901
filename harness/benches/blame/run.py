#!/usr/bin/env python3
"""Who is blamed on a machine with one driver: for planted undefined behaviour, and for real miscompiles.

Exits 1 if a driver is blamed for the first, a valid control fails, or the second is not blamed on it.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).parent
MISCOMPILES = HERE.parents[2] / "cases/kernels/miscompiles"


@dataclass
class Kind:
    name: str
    launch: dict[str, str]
    helpers: str
    body: str


def read_kinds() -> list[Kind]:
    kinds = []
    for piece in (HERE / "kinds.cl").read_text().split("\n//// ")[1:]:
        heading, text = piece.split("\n", 1)
        name, *settings = heading.split()
        helpers, _, body = text.rpartition("//----\n")
        kinds.append(Kind(name, dict(each.split("=", 1) for each in settings), helpers, body))
    return kinds


def write_case(folder: Path, kind: Kind, is_planted: bool, seed: int) -> Path:
    dice = random.Random(f"{seed} {kind.name}")
    group = dice.choice([8, 16, 32, 64])
    size = group * dice.randint(2, 8)
    macros = {
        "GROUP": group,
        "FACTOR": dice.randint(1, 99),
        "SHIFT": dice.randrange(1, group),
        "EITHER(valid, planted)": "planted" if is_planted else "valid",
    }
    frame = (HERE / "frame.cl").read_text()
    source = "".join(f"#define {name} {body}\n" for name, body in macros.items())
    source += frame.replace("// HELPERS", kind.helpers).replace("// BODY", kind.body)
    launch = kind.launch if is_planted else {}
    local = "" if "local" in launch else f"local = [{group}]"
    folder.mkdir()
    (folder / "k.cl").write_text(source)
    (folder / "case.toml").write_text(
        f"""format = 1
source = "k.cl"
buffer = [
  {{ name = "in", type = "i32", len = {size}, random = {dice.randrange(1000)}, input = true }},
  {{ name = "out", type = "i32", len = {size} }},
  {{ name = "spare", type = "i32", len = {size}, fill = 0, compare = false }},
  {{ name = "table", type = "i32", len = {size}, fill = 7, input = true }},
]
[[launch]]
kernel = "k"
global = [{size}]
{local}
options = "{launch.get("options", "")}"
args = ["in", "out", "spare", "{launch.get("table", "table")}", {{ i32 = 0 }}]
"""
    )
    return folder / "case.toml"


def run(options: argparse.Namespace, command: str, case: Path, out: Path) -> tuple[int, list[str]]:
    """The exit code, and the verdict and blame of each finding."""
    done = subprocess.run(
        [options.fftfuzz, command, case, "--no-baseline", "--out", out]
        + ["--timeout", "20s", "--shrink-time", options.shrink_time],
        env={**os.environ, "FFTFUZZ_DRIVERS": options.driver},
        capture_output=True,
        text=True,
    )
    if done.returncode not in (0, 1, 3):
        sys.exit(f"{case}: {done.stdout}{done.stderr}")
    (report,) = out.glob("reports/*/findings.json")
    findings = json.loads(report.read_text())["findings"]
    return done.returncode, [f"{each['verdict']}: {each['blame']}" for each in findings]


def describe(code: int, findings: list[str]) -> str:
    return ", ".join(findings) or ("pass" if code == 0 else "not judged")


def planted(options: argparse.Namespace, folder: Path) -> int:
    kinds = [kind for kind in read_kinds() if options.only in kind.name]
    mistakes = 0
    for kind in kinds:
        control = write_case(folder / f"{kind.name}-control", kind, False, options.seed)
        case = write_case(folder / kind.name, kind, True, options.seed)
        before = run(options, "check", control, control.parent)
        after = run(options, "shrink", case, case.parent)
        mistakes += before[0] != 0 or any(each.endswith("driver") for each in after[1])
        print(f"{kind.name:24} control: {describe(*before):10} planted: {describe(*after)}")
    print(f"{mistakes} mistakes in {len(kinds)} kinds")
    return mistakes


def miscompiles(options: argparse.Namespace, folder: Path) -> int:
    shown = mistakes = 0
    for case in sorted(own for own in MISCOMPILES.glob("*.toml") if options.only in own.stem):
        code, findings = run(options, "shrink", case, folder / case.stem)
        shown += bool(findings)
        mistakes += not all(each.endswith("driver") for each in findings)
        print(f"{case.stem:24} {describe(code, findings)}")
    print(f"{shown - mistakes} of the {shown} that this driver shows are blamed on it")
    return mistakes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["planted", "miscompiles"])
    parser.add_argument("fftfuzz", help="the program")
    parser.add_argument("driver", help="the machine's one driver, as in FFTFUZZ_DRIVERS")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--only", default="", help="a part of the names to run")
    parser.add_argument("--shrink-time", default="30s")
    options = parser.parse_args()
    part = planted if options.part == "planted" else miscompiles
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(part(options, Path(folder)) > 0)


if __name__ == "__main__":
    main()
