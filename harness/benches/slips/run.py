#!/usr/bin/env python3
"""Makes seeded one-line slips in a library, and counts those that the quick suite notices.

SOURCES is the folder of VkFFT's headers, which run on builtin, or that of pocketfft.c.
A slip is made in a line that some random case reaches. It breaks a transform if one of the first
random cases to reach that line then fails. Only such slips count, and only they meet the suite.
"""

import argparse
import csv
import os
import random
import re
import resource
import shutil
import subprocess
import tempfile
import time
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
ADAPTERS = HERE.parent.parent / "adapters"
NO_FAILURE = ("pass", "unsupported", "skipped")
WITNESSES = 64
RANDOM_CASES = (
    "--screen=0 --reuse=0 --where=usage=once --where=n=1..5000 --where=batch=1..3".split()
)
# What is looked for in a line, and what takes its place.
SLIPS = [(r"\b0\.([1-8])(?=\d{6})", "0.9"), (r" ?[+-] ?1\b(?![.\d])", ""), (r" ?/ ?2\b", "")]
VKFFT_SLIPS = [
    (r"\bPfAdd\(", "PfSub("),
    (r"\bPfSub\(", "PfAdd("),
    (r"\bPfMovNeg\(", "PfMov("),
    (r"\bPfIf_lt_start\(", "PfIf_le_start("),
    (r"\bPfIf_ge_start\(", "PfIf_gt_start("),
    (r"\.c\[0\]", ".c[1]"),
    (r"\.c\[1\]", ".c[0]"),
    (r"\bregID\[([1-9])\]", "regID[0]"),
    (r"\blocalSize\[0\]", "localSize[1]"),
]
POCKETFFT_SLIPS = [
    (r"(?<=[\w)\]])\+(?=[\w(])", "-"),
    (r"(?<=[\w)\]])-(?=[\w(])", "+"),
    (r"\.r\b", ".i"),
    (r"\.i\b", ".r"),
    (r"(?<=\w)<(?=\w)", "<="),
]

Line = tuple[Path, int]


@dataclass
class Library:
    program: str
    sources: Path
    folder: Path

    @property
    def is_vkfft(self) -> bool:
        return (self.sources / "vkFFT.h").exists()

    def compile(self, sources: Path, name: str, *flags: str) -> Path:
        source = ADAPTERS / "vkfft.c" if self.is_vkfft else HERE / "pocketfft_adapter.c"
        cc = ["cc", "-w", "-fPIC", "-shared", f"-I{sources}", f"-I{ADAPTERS}", str(source)]
        link = ["-lOpenCL", "-lm"] if self.is_vkfft else ["-lm"]
        subprocess.run([*cc, *flags, "-o", self.folder / name, *link], check=True)
        return self.folder / name

    def command(self, *arguments: str) -> list[str]:
        """The results of the one before are removed."""
        shutil.rmtree(self.folder / "out", ignore_errors=True)
        device = ["--device=builtin"] if self.is_vkfft else []
        return [self.program, *arguments, *device, "--no-shrink", "-q", f"--out={self.folder}/out"]

    def options_for(self, sources: Path) -> list[str]:
        if self.is_vkfft:
            return ["--library=vkfft", f"--library-path={sources}"]
        return [f"--library={self.compile(sources, 'slipped.so')}"]

    def rows(self) -> list[dict[str, str]]:
        tables = self.folder.glob("out/reports/*/results.csv")
        rows = [row for table in tables for row in csv.DictReader(table.read_text().splitlines())]
        # The last row may be half written.
        return [row for row in rows if None not in row.values()]

    def first_new_failure(self, *arguments: str) -> str | None:
        """Stops the command as soon as it has one, and gives its case."""
        with subprocess.Popen(self.command(*arguments), stdout=subprocess.DEVNULL) as run:
            while True:
                code = run.poll()
                for row in self.rows():
                    if row["verdict"] not in NO_FAILURE and row["known"] == "false":
                        run.kill()
                        return row["case"]
                if code is not None:
                    return None
                time.sleep(0.2)


def shape_of(case: str) -> str:
    """As reached.c writes it."""
    keys = dict(part.partition("=")[::2] for part in case.split(","))
    return f"{keys.get('kind', 'c2c')}/{keys.get('batch', '1')}/{keys['n']}"


def witnesses(library: Library, cases: int) -> dict[Line, set[str]]:
    """For each line in which a block starts, random cases that reach it and pass."""
    folder = library.folder
    hook = ["cc", "-O2", "-fPIC", f"-I{ADAPTERS}", f"-DWITNESSES={WITNESSES}", "-c"]
    subprocess.run([*hook, HERE / "reached.c", "-o", folder / "hook.o"], check=True)
    traced = [
        "-gdwarf-4",
        "-fsanitize-coverage=trace-pc",
        "-Dfftfuzz_adapter(...)=real_adapter(void)",
    ]
    adapter = library.compile(library.sources, "reached.so", *traced, f"{folder}/hook.o")
    (folder / "counts").write_bytes(bytes(adapter.stat().st_size))
    os.environ.update(COUNTS=f"{folder}/counts", REACHED=f"{folder}/reached")
    search = ["fuzz", f"--library={adapter}", "--seed=1", f"--cases={cases}", *RANDOM_CASES]
    subprocess.run(library.command(*search), stdout=subprocess.DEVNULL)

    passing: dict[str, set[str]] = defaultdict(set)
    at_address: dict[str, set[str]] = defaultdict(set)
    at_line: dict[Line, set[str]] = defaultdict(set)
    for row in library.rows():
        if row["verdict"] == "pass":
            passing[shape_of(row["case"])].add(row["case"])
    for address, shape in map(str.split, (folder / "reached").read_text().splitlines()):
        at_address[address] |= passing[shape]
    places = subprocess.check_output(
        ["addr2line", "-e", adapter], input="\n".join(at_address), text=True
    )
    for place, own in zip(places.splitlines(), at_address.values()):
        found = re.match(r"(\S*(?:/vkFFT_CodeGen/\S*|/pocketfft\.c)):(\d+)", place)
        if found and own:
            at_line[Path(found[1]).relative_to(library.sources), int(found[2])] |= own
    return at_line


def possible_slips(library: Library, at: dict[Line, set[str]]) -> list[tuple[Line, str, set[str]]]:
    """Each slip in a block that starts at one of these lines, with its text and its witnesses."""
    slips = []
    for file in sorted({file for file, _ in at}):
        cases: set[str] = set()
        for number, text in enumerate((library.sources / file).read_text().split("\n"), 1):
            cases = at.get((file, number), cases)
            code = text.split("//")[0]
            for pattern, other in SLIPS + (VKFFT_SLIPS if library.is_vkfft else POCKETFFT_SLIPS):
                if cases and re.search(pattern, code):
                    slips.append(((file, number), re.sub(pattern, other, text, count=1), cases))
            if re.search(r"[{}#]|\b(if|break|return)\b", code):
                cases = set()
    return slips


def processor_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def check_unchanged(library: Library) -> None:
    """The suite must be green. The second run has no adapter to compile."""
    options = library.options_for(library.sources)
    library.first_new_failure("check", "n=8,prec=f64", *options)
    before = processor_seconds()
    subprocess.run(library.command("conform", *options), check=True)
    print(f"The suite takes {processor_seconds() - before:.1f} processor seconds.", flush=True)


def outcome_of(library: Library, slipped: Path, witnesses: Path) -> tuple[str, str | None]:
    """With the case that fails."""
    try:
        options = [*library.options_for(slipped), "--timeout=10s"]
    except subprocess.CalledProcessError:
        return "invalid", None
    witness = library.first_new_failure("check", str(witnesses), *options)
    if witness is None:
        return "harmless", None
    noticed = library.first_new_failure("conform", *options)
    return ("noticed", noticed) if noticed else ("missed", witness)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=lambda text: str(Path(text).resolve()))
    parser.add_argument("sources", type=lambda text: Path(text).resolve())
    parser.add_argument("--slips", type=int, default=300)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cases", type=int, default=1500, help="the random ones")
    parser.add_argument("--keep", type=Path, help="gets the sources of each slip that breaks")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        os.environ["XDG_CACHE_HOME"] = name
        library = Library(given.program, given.sources, Path(name))
        copy, table = Path(name, "slipped"), Path(name, "witnesses.csv")
        check_unchanged(library)
        slips = possible_slips(library, witnesses(library, given.cases))
        shutil.copytree(given.sources, copy)
        counts: Counter[str] = Counter()
        for (file, number), text, cases in random.Random(given.seed).sample(slips, given.slips):
            lines = (given.sources / file).read_text().split("\n")
            (copy / file).write_text("\n".join([*lines[: number - 1], text, *lines[number:]]))
            table.write_text("case\n" + "".join(f'"{case}"\n' for case in sorted(cases, key=len)))
            outcome, case = outcome_of(library, copy, table)
            if case and given.keep:
                shutil.copytree(copy, given.keep / f"{counts.total():04}")
            counts[outcome] += 1
            print(f"{outcome:9}{file.name}:{number} {text.strip()[:60]}  {case or ''}", flush=True)
            shutil.copy(given.sources / file, copy / file)
        print(f"Of {len(slips)} possible slips, {given.slips} were made: {dict(counts)}")


if __name__ == "__main__":
    main()
