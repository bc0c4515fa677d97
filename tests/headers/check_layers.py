"""Checks that entry points hold only includes, and that no include points up or sideways."""

import re
import sys
from pathlib import Path

from support.toolchains import INCLUDE

# Each folder, with those directly below it. The order rules out a circle.
BELOW = {
    "pmu/base": [],
    "pmu/register": ["pmu/base"],
    "pmu/bus": ["pmu/register"],
    "pmu/setup": ["pmu/bus"],
    "pmu/layout": ["pmu/bus"],
    "pmu/counters": ["pmu/bus"],
    "pmu/cpu": ["pmu/counters"],
    "pmu/aarch64": ["pmu/cpu", "pmu/layout"],  # For the registers that the PMU's description has too.
    "gic_pmu": ["pmu/counters"],
    "pmu/cores": ["pmu/cpu"],
    "pmu/generated": [],
    "pmu/soc": ["pmu/cores", "pmu/generated"],
    "pmu/reading": ["pmu/base"],
    "pmu/plan": ["pmu/cores", "pmu/reading"],
    "pmu/plan_text": ["pmu/plan"],
    "pmu/results": ["pmu/plan"],
    "pmu/source": ["pmu/plan"],
    "pmu/perf": ["pmu/source"],
    "pmu/measure": ["pmu/source", "pmu/results"],
    "pmu/clock": ["pmu/source"],
    "pmu/timeline": ["pmu/base"],
    "pmu/call_tree": ["pmu/results", "pmu/timeline"],
    "pmu/profile": ["pmu/perf", "pmu/call_tree"],
    "pmu/sample": ["pmu/cpu"],
    "pmu/report": ["pmu/measure", "pmu/profile"],
    "pmu/c": ["pmu/report"],
    "pmu/benchmark": ["pmu/report"],
    "pmu/host": ["pmu/cores", "pmu/soc"],
    "gic_pmu/host": ["gic_pmu", "pmu/host"],
}
MOST_ENTRY_LINES = 40
KEPT_FOR_GENERATED_HEADERS = Path("pmu/register/describe.hpp")
INCLUDED = re.compile(r'^\s*#\s*include\s*(?:<((?:gic_)?pmu/[^>]+)>|"([^"]+)")', re.MULTILINE)
NO_CODE = re.compile(r"\s*(//.*|#\s*(include|pragma|if !__has_include|error|else|endif).*)?")


def layer_of(header: Path) -> str:
    """Empty for a header outside every layer."""
    return max((name for name in BELOW if header.is_relative_to(name)), key=len, default="")


def faults_in(root: Path) -> list[str]:
    reach: dict[str, set[str]] = {}
    for name, lower in BELOW.items():
        reach[name] = {name}.union(*(reach[one] for one in lower))

    faults = []
    for path in sorted(path for path in root.rglob("*") if path.is_file()):
        header, text = path.relative_to(root), path.read_text(encoding="utf-8")
        lines = text.splitlines()
        only_includes = all(NO_CODE.fullmatch(line) for line in lines)
        layer = layer_of(header)
        if not layer and not (only_includes and len(lines) <= MOST_ENTRY_LINES):
            faults.append(f"{header} is in no layer, so it may hold only includes")
        if not layer or (only_includes and header == KEPT_FOR_GENERATED_HEADERS):
            continue
        for angled, quoted in INCLUDED.findall(text):
            target = Path(angled) if angled else (path.parent / quoted).resolve().relative_to(root)
            if layer_of(target) not in reach[layer]:
                faults.append(f"{header} includes {target}, which is not below it")
    return faults


if __name__ == "__main__":
    sys.exit("\n".join(faults_in(INCLUDE.resolve())) or 0)
