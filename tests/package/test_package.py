"""Every way to get the library, from outside the checkout, with an example run from each."""

import re
import shutil
import sys
import tempfile
import unittest
from pathlib import Path

from support.toolchains import BARE_METAL, HOST, INCLUDE, STRICT, attempt, run

BUILD, CMAKE, CPACK = Path(sys.argv.pop(1)), sys.argv.pop(1), sys.argv.pop(1)
ROOT = INCLUDE.parent
CROSS = f"-DCMAKE_TOOLCHAIN_FILE={ROOT / 'examples/aarch64-bare-metal.cmake'}"
OUR_NEEDS = [f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in ("LibXml2", "ICU", "fmt", "CLI11", "doctest", "benchmark")]


def without_paths(compiler):
    return [flag for flag in compiler if not flag.startswith(("-I", "-isystem"))]


class Package(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.folder = Path(scratch.name)
        cls.project = shutil.copytree(ROOT / "examples", cls.folder / "project")
        shutil.copy(Path(__file__).parent / "consumer/CMakeLists.txt", cls.project)

        run(CPACK, "--config", BUILD / "CPackConfig.cmake", "-B", cls.folder / "packages")
        shutil.unpack_archive(next(cls.folder.glob("packages/*.tar.gz")), cls.folder / "tar")
        cls.from_tar = next((cls.folder / "tar").iterdir())
        cls.deb = next(cls.folder.glob("packages/*.deb"))
        run("dpkg-deb", "--extract", cls.deb, cls.folder / "deb")
        cls.from_deb = cls.folder / "deb/usr"

        # The working tree, committed afresh, so that the test sees what is not committed yet.
        cls.source = shutil.copytree(ROOT, cls.folder / "source", ignore=shutil.ignore_patterns(".git", "build"))
        git = ("git", "-C", cls.source, "-c", "user.name=test", "-c", "user.email=test@invalid")
        for command in (("init", "-b", "main"), ("add", "."), ("commit", "-m", "Test")):
            run(*git, *command)

    def configure(self, source, *options):
        self.build = Path(tempfile.mkdtemp(dir=self.folder))
        return attempt(CMAKE, "-GNinja", "-S", source, "-B", self.build, *options)

    def check_example_runs(self, *options):
        configured = self.configure(self.project, *OUR_NEEDS, *options)
        self.assertEqual(configured.returncode, 0, configured.stderr)
        commands = run(CMAKE, "--build", self.build, "--verbose")
        self.assertEqual(set(re.findall(r"CMakeFiles/(\S+?)\.dir", commands)), {"example"})
        self.assertNotRegex(commands, r"(-I|-isystem) ?/usr/include\b")
        if CROSS in options:
            self.assertNotIn(f"{self.from_tar}/include", commands)
            self.assertIn("In parallel takes", run(ROOT / "examples/virt/run", self.build / "example"))
        else:
            self.assertIn("network    350", run(self.build / "example"))
        return configured.stdout

    def test_find_package(self):
        svd = self.from_tar / "share/pmu/svd/am62l.svd"
        self.check_example_runs("-DGET_PMU=package", "-DVERSION=1.0", f"-DCMAKE_PREFIX_PATH={self.from_deb}")
        self.check_example_runs("-DGET_PMU=package", f"-DCMAKE_PREFIX_PATH={self.from_tar}", f"-DSVD={svd}", CROSS)
        self.assertTrue((self.build / "chip-headers/chip/pmu1.hpp").exists())
        too_new = self.configure(self.project, "-DGET_PMU=package", "-DVERSION=99", f"-DCMAKE_PREFIX_PATH={self.from_tar}")
        self.assertIn('"99"', too_new.stderr)

    def test_fetch_content_and_add_subdirectory(self):
        for way in (("-DGET_PMU=git", f"-DFROM={self.source.as_uri()}"), (f"-DFROM={self.source}",)):
            self.check_example_runs(*way)
            self.check_example_runs(*way, CROSS)

    def test_without_boost_only_measuring_is_lost(self):
        no_boost = (f"-DFROM={self.source}", f"-DPMU_BOOST_PARENT={self.folder}")
        self.assertIn("Boost was not found", self.check_example_runs(*no_boost))
        hidden = (*without_paths(BARE_METAL["gcc"]), "-nostdinc", f"-I{INCLUDE}", "-E", "-xc++", "-")
        self.assertIn("needs Boost.Hana", attempt(*hidden, source="#include <pmu/measure.hpp>").stderr)

    def test_options_leave_out_the_tests_and_the_programs(self):
        self.assertEqual(self.configure(self.source, "-DBUILD_TESTING=OFF", *OUR_NEEDS[-2:]).returncode, 0)
        self.assertFalse((self.build / "tests").exists())
        self.assertEqual(self.configure(self.source, "-DPMU_BUILD_PROGRAMS=OFF", *OUR_NEEDS).returncode, 0)
        run(CMAKE, "--build", self.build)
        run(CMAKE, "--install", self.build, "--prefix", self.build / "prefix")
        self.assertTrue((self.build / "prefix/include/pmu/am62l.hpp").exists())

    def test_the_programs_run_and_the_deb_names_their_libraries(self):
        for prefix in (self.from_tar, self.from_deb):
            self.assertIn("Non-secure EL0", run(prefix / "bin/pmu-explain", "PMCCFILTR", "0xD0000000"))
            self.assertIn("0x730130000", run(prefix / "bin/pmu-gen", "list", prefix / "share/pmu/svd/am62l.svd"))
        for library in ("libxml2", "libicu"):
            self.assertIn(library, run("dpkg-deb", "--field", self.deb, "Depends"))

    def test_pkg_config(self):
        flags = run("pkg-config", "--cflags", self.from_tar / "share/pkgconfig/pmu.pc").split()
        run(*without_paths(HOST["gcc"]), *flags, self.project / "count_interrupts.cpp", "-o", self.folder / "example")
        self.assertIn("network    350", run(self.folder / "example"))

    def test_the_single_header_stands_alone(self):
        alone = Path(tempfile.mkdtemp(dir=self.folder))
        shutil.copy(self.from_tar / "include/pmu_single.hpp", alone)
        example = re.sub(r"#include <pmu/.*>", '#include "pmu_single.hpp"', (self.project / "profile.cpp").read_text())
        (alone / "profile.cpp").write_text(example + "static_assert(gic_pmu::encode(gic_pmu::its_event<5>).pmevtyper == 0x2005);\n")
        compiler = [*without_paths(BARE_METAL["gcc"]), *STRICT, "-O2", f"-I{self.project}"]
        run(*compiler, "-c", alone / "profile.cpp", "-o", alone / "profile.o")
        sources = [alone / "profile.o", *self.project.glob("virt/*.cpp"), *self.project.glob("virt/*.S")]
        link = ("-nostdlib", "-static", "-no-pie", "-Wl,--build-id=none", "-T", self.project / "virt/image.ld")
        run(*compiler, f"-I{self.from_tar}/include", *sources, *link, "-o", alone / "image")
        log = run(ROOT / "examples/virt/run", alone / "image")
        self.assertRegex(run(self.from_deb / "bin/pmu-samples", alone / "image", source=log), r"[89]\d\.\d%.* checksum")


if __name__ == "__main__":
    unittest.main()
