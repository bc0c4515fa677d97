"""Checks that every documented header compiles alone, and that writing a register needs no Boost.

usage: check_headers.py host|bare_metal gcc|clang
"""

import sys

from support.toolchains import BARE_METAL, DOCUMENTED_HEADERS, HOST, STRICT, attempt, run

HOST_ONLY = ("pmu/host/", "gic_pmu/host/", "pmu/perf", "pmu/benchmark")
BOOST_FREE = ["pmu/am62l.hpp", "pmu/cores.hpp", "pmu/access.hpp", "pmu/external.hpp", "pmu/probe.hpp",
              "gic_pmu/gic_pmu.hpp", "pmu/diagnose.hpp", "pmu/chain.hpp", "pmu/total.hpp",
              "pmu/sampler.hpp", "pmu/save.hpp"]


def main(target: str, compiler: str) -> int:
    command = [*{"host": HOST, "bare_metal": BARE_METAL}[target][compiler], "-xc++", "-"]
    headers = DOCUMENTED_HEADERS
    if target != "host":
        headers = [header for header in headers if not header.startswith(HOST_ONLY)]

    faults = []
    for header in headers:
        # Twice, which a header without a guard does not survive.
        result = attempt(*command, *STRICT, "-fsyntax-only", source=f"#include <{header}>\n" * 2)
        if result.returncode != 0:
            faults.append(f"<{header}> does not compile alone:\n{result.stderr}")
    for header in BOOST_FREE:
        if "/boost/" in run(*command, "-M", source=f"#include <{header}>\n"):
            faults.append(f"<{header}> includes Boost")
    if "/gic_pmu/" in run(*command, "-M", source="#include <pmu/am62l.hpp>\n"):
        faults.append("<pmu/am62l.hpp> includes the GIC's PMU")

    print(*faults, f"{len(headers)} headers, {len(faults)} faults", sep="\n")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
