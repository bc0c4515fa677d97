"""pmu_generate_headers, from a project of a user's."""

import os
import sys
import tempfile
import unittest
from pathlib import Path
from unittest.mock import patch

from common import ROOT
from support.toolchains import BARE_METAL, attempt, run

GENERATOR, CMAKE = sys.argv.pop(1), sys.argv.pop(1)

PROJECT = f"""cmake_minimum_required(VERSION 3.21)
project(firmware CXX)
add_subdirectory("{ROOT}" pmu)
pmu_generate_headers(chip SVD "my chip.svd" NAMESPACE chip EXTEND "my fixes.xml" STRICT)
pmu_generate_headers(chip_c SVD "my chip.svd" NAMESPACE chip EXTEND "my fixes.xml" LANGUAGE c)
add_library(firmware STATIC firmware.cpp)
target_link_libraries(firmware PRIVATE chip chip_c)
"""
SOURCE = """#include <chip/p.h>
#include <chip/p.hpp>
static_assert(chip::regs::p::r_t::Layout::memory.offset == 4 && CHIP_P_R_OFFSET == 4, "R has moved");
static_assert(chip::regs::p::r_t::Layout::bits == 16 && CHIP_P_R_VALUE_WIDTH == 16);
"""
SVD = """<device><peripherals><peripheral><name>P</name><baseAddress>0</baseAddress><registers>
<register><name>R</name><addressOffset>{}</addressOffset></register>
</registers></peripheral></peripherals></device>"""
FIXES = '<extension><peripheral name="P">\n<amend registers="{}" size="16"/></peripheral></extension>'
CROSS = (
    "-DCMAKE_SYSTEM_NAME=Generic",
    "-DCMAKE_TRY_COMPILE_TARGET_TYPE=STATIC_LIBRARY",
    f"-DCMAKE_CXX_COMPILER={BARE_METAL['gcc'][0]}",
)
# Our own build has compiled the generator's sources by the same rules, which takes a minute. Here the
# compiler that CMake chooses gets stand-ins for them: a program that runs that generator, and empty files.
FORWARDER = f"""#include <unistd.h>
int main(int, char** argv) {{ return execv(R"({GENERATOR})", argv); }}
"""
LAUNCHER = """for word; do
  shift
  case $word in
    */generator/main.cpp) word=${0%/*}/forwarder.cpp ;;
    */generator/*.cpp | */Unity/*.cxx) word=${0%/*}/empty.cpp ;;
  esac
  set -- "$@" "$word"
done
exec "$@"
"""


class Function(unittest.TestCase):
    def check_follows_the_svd(self, *options):
        with tempfile.TemporaryDirectory(prefix="my project ") as name:
            folder = Path(name)
            (folder / "CMakeLists.txt").write_text(PROJECT)
            (folder / "firmware.cpp").write_text(SOURCE)
            (folder / "my chip.svd").write_text(SVD.format(4))
            (folder / "my fixes.xml").write_text(FIXES.format("R*"))
            run(CMAKE, "-S", folder, "-B", folder / "build", *options)
            build = (CMAKE, "--build", folder / "build")
            self.assertIn("firmware.cpp", run(*build))
            self.assertNotIn("firmware.cpp", run(*build))

            (folder / "my chip.svd").write_text(SVD.format(8))
            result = attempt(*build)
            self.assertIn("R has moved", result.stdout + result.stderr)

            (folder / "my fixes.xml").write_text(FIXES.format("S*"))
            result = attempt(*build)
            self.assertRegex(result.stdout + result.stderr, r"my fixes.xml:2: .*error: there is no register called S")

    def test_native_with_a_given_generator(self):
        self.check_follows_the_svd("-GNinja", f"-DPMU_GEN={GENERATOR}")

    def test_a_cross_build_builds_a_generator_for_the_host(self):
        with tempfile.TemporaryDirectory() as folder:
            for name, text in {"forwarder.cpp": FORWARDER, "empty.cpp": "", "launcher": LAUNCHER}.items():
                Path(folder, name).write_text(text)
            with patch.dict(os.environ, CMAKE_CXX_COMPILER_LAUNCHER=f"sh;{folder}/launcher"):
                self.check_follows_the_svd("-GNinja", *CROSS)


if __name__ == "__main__":
    unittest.main()
