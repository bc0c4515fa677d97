"""Runs every benchmark, prints the tables, and with --write puts them in docs/reference/performance.md."""

import argparse
import json
import os
import re
import tempfile
from collections import defaultdict
from collections.abc import Iterable
from itertools import product
from pathlib import Path

import compile_time
import cortex_m
import footprint
import generator
import programs
from arm32_instructions import SETS, arm32_pairs
from chart import instruction_chart
from instructions import LEVELS, SOURCES, Pair, pairs_in
from perf.debian_kernel import kernel_in
from perf.linux_guest import run_programs, visit_costs
from support.toolchains import BARE_METAL, COMPILERS, HOST, run

ROOT = Path(__file__).resolve().parents[1]
PAGE = ROOT / "docs/reference/performance.md"
CORPUS = Path(os.environ.get("PMU_SHARED_DIR", ROOT / "../shared"), "svd-corpus")
NAMES = {"gcc": "GCC", "clang": "Clang"}


def table(heading: list[str], rows: Iterable[Iterable[object]]) -> str:
    lines = [heading, ["---"] + ["--:"] * (len(heading) - 1), *rows]
    return "".join(f"| {' | '.join(map(str, line))} |\n" for line in lines)


def machine(_: Path) -> str:
    processor = re.search(r"Model name:\s*(.*)", run("lscpu"))
    tools = [BARE_METAL["gcc"][0], BARE_METAL["clang"][0], HOST["gcc"][0], "qemu-system-aarch64"]
    lines = [f"{processor[1] if processor else 'Unknown processor'}, {os.cpu_count()} cores"]
    lines += [run(tool, "--version").splitlines()[0] for tool in tools]
    return "".join(f"- {line}\n" for line in lines)


def instructions(build: Path) -> str:
    def cell(pairs: dict[str, Pair]) -> str:
        library, by_hand = (sum(len(half) for half in halves) for halves in zip(*((one.library, one.by_hand) for one in pairs.values())))
        longer = sum(len(one.library) > len(one.by_hand) for one in pairs.values())
        return f"{library / by_hand:.2f}" + (f" ({longer})" if longer else "")

    rows = []
    for compiler in COMPILERS:
        found = [pairs_in(SOURCES, compiler, level) for level in ("-O0", *LEVELS)]
        rows.append([f"AArch64, {NAMES[compiler]}", len(found[0]), *map(cell, found)])
    for compiler, kind in product(COMPILERS, SETS):
        found = [arm32_pairs(compiler, kind, level) for level in LEVELS]
        rows.append([f"{kind}, {NAMES[compiler]}", len(found[0]), "", *map(cell, found)])
    shown = [pairs_in(SOURCES, "gcc", level) for level in ("-O2", "-O0")]
    counts = {name: [(len(one[name].library), len(one[name].by_hand)) for one in shown] for name in shown[0]}
    (build / "performance.svg").write_text(instruction_chart(counts), encoding="utf-8")
    return table(["Library / by hand", "Pairs", "-O0", *LEVELS], rows)


def whole_programs(_: Path) -> str:
    rows = []
    for name in programs.PROGRAMS:
        for compiler in COMPILERS:
            costs = [programs.costs(name, compiler, level) for level in ("-O0", *LEVELS)]
            rows.append([f"{name}, {NAMES[compiler]}: bytes", *(f"{a.size}/{b.size}" for a, b in costs)])
            rows.append(["instructions retired", *(f"{a.retired}/{b.retired}" for a, b in costs)])
    return table(["Library/C", "-O0", *LEVELS], rows)


def visit(build: Path) -> str:
    rows = []
    for compiler in COMPILERS:
        output = run(ROOT / "examples/virt/run", build / f"bench/visit-{compiler}.elf")
        rows.append([NAMES[compiler], *re.findall(r"\d+", output)])
    return table(["Compiler", "A visit", "by hand", "A visit from another caller", "A task switch"], rows)


def sizes(_: Path) -> str:
    built = [footprint.build_all(compiler) for compiler in COMPILERS]
    rows = ([name, *(f"{size:,}" for one in built for size in footprint.added(one, name))] for name in footprint.PROGRAMS)
    return table(["Bytes", "GCC: flash", "RAM", "stack", "Clang: flash", "RAM", "stack"], rows)


def on_cortex_m(_: Path) -> str:
    flash = [cortex_m.flash(compiler) for compiler in COMPILERS]
    costs = [cortex_m.instructions(compiler) for compiler in COMPILERS]
    names = [NAMES[compiler] for compiler in COMPILERS]
    in_bytes = ([name, *(f"{one[name]:,}" for one in flash)] for name in cortex_m.PROGRAMS)
    in_instructions = ([name, *(count for one in costs for count in one[name])] for name in cortex_m.OPERATIONS)
    heading = ["Instructions", *(text for name in names for text in (name, "a timeline adds"))]
    return table(["Bytes of flash", *names], in_bytes) + "\n" + table(heading, in_instructions)


def host_time(build: Path) -> str:
    options = ("repetitions=300", "min_time=0.002", "enable_random_interleaving", "format=json")
    output = run(build / "bench/host/pmu-bench", *(f"--benchmark_{option}" for option in options))
    times: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for result in json.loads(output)["benchmarks"]:
        if result["run_type"] == "iteration":
            name, spelling = result["name"].split("/")
            times[name][spelling].append(result["cpu_time"])

    def row(name: str) -> list[str]:
        least = {spelling: min(runs) for spelling, runs in times[name].items()}
        halves = min(times[name]["shifts"][::2]), min(times[name]["shifts"][1::2])
        ratios = [f"{least['library'] / least[other]:.2f}" for other in ("shifts", "bit_fields")]
        return [name, *ratios, f"{max(halves) / min(halves) - 1:.1%}"]

    heading = ["Operation", "Library / shifts", "Library / bit-fields", "Noise"]
    return table(heading, map(row, sorted(times)))


def linux_visit(build: Path) -> str:
    guests = build / "tests/perf"
    if (kernel := kernel_in(guests)) is None:
        return "Not measured: this machine's apt sources do not offer Debian's arm64 kernel.\n"
    direct, by_calls = (run_programs(kernel, guests, user_access) for user_access in (1, 0))
    rows = []
    for compiler in COMPILERS:
        library, _, by_hand = visit_costs(direct, compiler)
        rows.append([NAMES[compiler], library, by_hand, f"{sum(visit_costs(by_calls, compiler)):,}"])
    return table(["Compiler", "Direct reads", "by hand", "System calls, with the kernel's share"], rows)


def compiling(build: Path) -> str:
    sources = {
        "Three standard headers": compile_time.FLOOR,
        "1 set-up": compile_time.set_ups(1),
        "100 set-ups": compile_time.set_ups(100),
        "A 12-event plan, measured": compile_time.PLAN,
        "The same, with `PMU_EXTERN_ENGINE`": compile_time.EXTERN_PLAN,
    }
    rows: dict[str, list[str]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        if (svd := CORPUS / "nrf52.svd").exists():
            sources[f"Including all of {svd.name}"] = compile_time.whole_device(build / "generator/pmu-gen", svd, folder)
        for compiler in COMPILERS:
            counts = {name: compile_time.instructions(compiler, source) for name, source in sources.items()}
            for name, count in counts.items():
                rows[name] += [f"{count / 1e6:,.0f}", f"{count / counts['Three standard headers']:.1f}"]
    heading = ["File", "GCC, millions", "x floor", "Clang, millions", "x floor"]
    return table(heading, ([name, *row] for name, row in rows.items()))


def generating(build: Path) -> str:
    svd = CORPUS / "MSP432P401R.svd"
    if not svd.exists():
        return f"Not measured: {svd.name} is absent; see PMU_SHARED_DIR.\n"
    rows = []
    cases = ((svd.name, 1, False), ("Ten times its peripherals", 10, False), ("The same, with every field corrected", 10, True))
    program = build / "generator/pmu-gen"
    costs = {name: generator.costs(program, svd, times, corrected) for name, times, corrected in cases}
    if (archive := CORPUS.parent / "ti-targetdb/am62x.tar.xz").exists():
        costs["The AM62x, from targetdb"] = generator.targetdb_costs(program, archive)
    for name, (parse, ours) in costs.items():
        milliseconds = [f"{cost.seconds * 1000:.0f}" for cost in (parse, ours)]
        rows.append([name, *milliseconds, f"{ours.seconds / parse.seconds:.1f}", f"{ours.mebibytes:.0f}"])
    return table(["File", "xmllint, ms", "pmu-gen, ms", "Ratio", "pmu-gen, MiB"], rows)


PARTS = (machine, instructions, whole_programs, visit, linux_visit, sizes, on_cortex_m, host_time, compiling, generating)
SECTIONS = {part.__name__: part for part in PARTS}


def main() -> None:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    parser.add_argument("--write", action="store_true", help="update the page and its chart")
    parser.add_argument("sections", nargs="*", help=f"some of: {' '.join(SECTIONS)}")
    options = parser.parse_args()
    if unknown := set(options.sections) - set(SECTIONS):
        parser.error(f"no such section: {' '.join(unknown)}")

    build = Path(os.environ["PMU_TOOLCHAINS"]).parents[1]
    page = PAGE.read_text(encoding="utf-8")
    for name in options.sections or SECTIONS:
        text = SECTIONS[name](build)
        print(f"\n## {name}\n\n{text}", end="", flush=True)
        head, opening, rest = page.partition(f"<!-- {name} -->\n")
        page = head + opening + text + rest[rest.index("<!-- end -->") :]
    if options.write:
        PAGE.write_text(page, encoding="utf-8")
        if "instructions" in (options.sections or SECTIONS):
            PAGE.with_suffix(".svg").write_bytes((build / "performance.svg").read_bytes())


if __name__ == "__main__":
    main()
