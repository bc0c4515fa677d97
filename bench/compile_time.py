"""What the compilers spend on a file, in their own instructions as cachegrind counts them."""

import os
import tempfile
from collections.abc import Iterator
from itertools import islice, product
from pathlib import Path

from support.toolchains import BARE_METAL, run

FLOOR = "#include <cstdint>\n#include <type_traits>\n#include <utility>\n"
EVENTS = ("inst_retired", "cpu_cycles", "l1d_cache", "l1d_cache_refill", "br_pred", "br_mis_pred")
CONTEXTS = ("(secure & el0)", "(secure & el1)", "(non_secure & el0)", "(non_secure & el1)", "el2", "el3")

PLAN = """#include <pmu/measure.hpp>
using namespace pmu::event;
constexpr pmu::unit cpu{pmu::cortex_a53, pmu::sysreg(pmu::el1)};
constexpr auto plan = pmu::plan(pmu::cortex_a53, pmu::everywhere, inst_retired, cpu_cycles, l1d_cache,
    l1d_cache_refill, l1i_cache, l1i_cache_refill, l2d_cache, l2d_cache_refill, br_pred, br_mis_pred,
    ld_retired, st_retired);
void work();
std::uint64_t count() { return pmu::measure(cpu, plan, [] { work(); })[inst_retired].value(); }
"""
EXTERN_PLAN = "#define PMU_EXTERN_ENGINE\n" + PLAN


def _distinct_set_ups() -> Iterator[str]:
    for members, name, index in product(range(1, 64), EVENTS, range(6)):
        where = " | ".join(context for bit, context in enumerate(CONTEXTS) if members >> bit & 1)
        yield f"cpu.configure(counter<{index}>, event::{name}, {where});"


def set_ups(count: int) -> str:
    """A file with this many functions, each with a set-up of its own."""
    calls = enumerate(islice(_distinct_set_ups(), count))
    return (
        "#include <pmu/am62l.hpp>\nusing namespace pmu;\n"
        "constexpr unit cpu{cortex_a53, sysreg(el1)};\n"
    ) + "".join(f"void set_up_{number}() {{ {call} }}\n" for number, call in calls)


def whole_device(generator: Path, svd: Path, folder: str) -> str:
    """A file that includes every header of a device, which this writes into the folder."""
    run(generator, "header", svd, "-o", folder, "--namespace", "chip")
    return f'#include "{folder}/chip.hpp"\n'


def instructions(compiler: str, source: str) -> int:
    """Those of the driver and of all that it starts. A busy machine does not move the count."""
    with tempfile.TemporaryDirectory() as folder:
        run("valgrind", "--tool=cachegrind", "--cache-sim=no", "--trace-children=yes",
            f"--cachegrind-out-file={folder}/%p",
            *BARE_METAL[compiler], "-O2", "-c", "-xc++", "-", "-o", os.devnull, source=source)
        return sum(int(counts.read_bytes().rpartition(b"summary:")[2]) for counts in Path(folder).iterdir())
