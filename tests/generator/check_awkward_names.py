"""Names and text that C++ would trip over give headers that compile, in the right folder."""

import subprocess
import sys
import tempfile
from pathlib import Path

from common import ROOT

USE = """
#include <cerrno>
#include "chip.hpp"
namespace regs = chip::regs::___std;
static_assert(regs::ctrl_t::Layout::fields[4].lsb == 4);
static_assert(regs::say__t<1>::Layout::memory.offset == 8);
[[maybe_unused]] constexpr auto field = regs::ctrl.errno_;
[[maybe_unused]] constexpr auto value = regs::ctrl.n32k.on_2;
"""

generator, compiler = sys.argv[1:]
with tempfile.TemporaryDirectory() as folder:
    svd = Path(__file__).with_name("awkward_names.svd")
    subprocess.run([generator, "header", svd, "-o", folder, "--namespace", "chip"], check=True)
    written = {path.relative_to(folder).as_posix() for path in Path(folder).rglob("*.hpp")}
    if written != {"chip.hpp", "chip/pmu.hpp", "chip/___std.hpp"}:
        sys.exit(f"Unexpected files: {written}")
    flags = "-std=c++17 -Wall -Wextra -Wpedantic -Wshadow -Werror -fsyntax-only -xc++ -".split()
    command = [compiler, f"-I{ROOT}/include", f"-I{folder}", *flags]
    subprocess.run(command, input=USE, text=True, check=True)
