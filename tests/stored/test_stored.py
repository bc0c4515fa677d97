"""Users' files of each format version open whole, and their generated headers migrate."""

import re
import shutil
import sys
import tempfile
import unittest
from pathlib import Path

from support.toolchains import BARE_METAL, HOST, STRICT, attempt, run

GENERATOR, SAMPLES = sys.argv[1:]
HERE = Path(__file__).resolve().parent
NAMESPACES = {"v1": "v1_extended", "v2": "v2"}
SENTENCE = "This header is from another version of pmu-gen, so generate it again"

DRIVER = """#include <{0}/port.hpp>
constexpr auto config = {0}::regs::port::config;
static_assert(pmu::value_of(config.mode<3>.output).bits() == 0x1000);
void set_up() {{ {0}::port<2>.modify(config.mode<3>.output); }}
"""
CORE_USER = """#include <v2/cores/kite.hpp>
static_assert(v2::kite.counters == 4 && v2::kite.has(pmu::feature::p4));
static_assert(pmu::encode(v2::kite, v2::event::gust, pmu::el0) == 0x800000C1);
constexpr const auto& facts = pmu::detail::model_of<decltype(v2::kite)>::facts;
static_assert(facts.identity.implementer == 0x7E && facts.identity.other_implementer == 0x7F);
static_assert(facts.identity.part == 0x321 && facts.idcode == 0x12 && facts.mpidr_mt && facts.derived_features);
static_assert(facts.errata.begin()->event == 0xC1 && facts.resets.begin()->bits == 0x21);
static_assert(facts.top_down.slots == 5 && facts.top_down.penalty_event == 0x10 && facts.top_down.backend_penalty == 3);
static_assert(*facts.overcounted_events.begin() == 0x3F && facts.overcount_fixed_in == 3);
"""


def constants_in(folder):
    text = "".join(path.read_text() for path in folder.rglob("*.h"))
    return dict(re.findall(r"^#define (V\S+) (.*)", text, re.MULTILINE))


def device(version):
    return HERE / "chip.svd", "--extend", HERE / version / "side.xml"


class Stored(unittest.TestCase):
    maxDiff = None

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)

    def check_migrates(self, version, source, *command):
        """The stored header gives one sentence, even after a new one. Doing what it says is enough."""
        headers = shutil.copytree(HERE / version / "generated", self.folder / version)
        compilers = [(*compiler, *STRICT, f"-I{headers}", "-fsyntax-only", "-xc++", "-") for compiler in HOST.values()]
        for compiler, before in zip(compilers, ("", "#include <pmu/cores/cortex_a72.hpp>\n")):
            errors = re.findall(r"error: (.*)", attempt(*compiler, source=before + source).stderr)
            self.assertEqual([SENTENCE in error for error in errors], [True], errors)
        run(GENERATOR, *command, "-o", headers, "--namespace", NAMESPACES[version])
        run(*compilers[0], source=source)

    def test_a_side_file_lists_the_same_fields_in_the_same_columns(self):
        for version in NAMESPACES:
            stored = [row.split("\t") for row in (HERE / version / "list.tsv").read_text().splitlines()]
            listed = [row.split("\t")[:8] for row in run(GENERATOR, "list", *device(version)).splitlines()]
            self.assertEqual(listed, stored)

    def test_a_side_file_gives_every_constant_that_it_gave(self):
        for version, name in NAMESPACES.items():
            run(GENERATOR, "header", *device(version), "-o", self.folder, "--namespace", name, "--language", "c")
            stored, now = constants_in(HERE / version / "generated"), constants_in(self.folder)
            self.assertGreater(len(stored), 50)
            self.assertEqual({constant: now.get(constant) for constant in stored}, stored)

    def test_a_c_header_still_compiles_beside_the_librarys(self):
        compiler, *flags = BARE_METAL["gcc"]
        for version, name in NAMESPACES.items():
            source = (f"#include <pmu/am62l.h>\n#include <{name}.h>\n"
                      f'_Static_assert({name.upper()}_PORT_CONFIG_ADDRESS(2) == 0x50000804, "");\n')
            includes = (flag for flag in flags if flag.startswith("-I"))
            run(compiler, *includes, f"-I{HERE / version}/generated", "-std=c11", "-fsyntax-only", "-xc", "-", source=source)

    def test_a_devices_header_is_generated_again(self):
        for version, name in NAMESPACES.items():
            self.check_migrates(version, DRIVER.format(name), "header", *device(version))

    def test_a_cores_header_is_generated_again_with_all_its_facts(self):
        self.check_migrates("v2", CORE_USER, "cores", HERE / "v2/core.xml")

    def test_a_header_of_a_later_format_gets_the_same_sentence(self):
        source = "#define PMU_GENERATED_FORMAT 1000\n#include <pmu/register/describe.hpp>\n"
        self.assertIn(SENTENCE, attempt(*HOST["gcc"], "-fsyntax-only", "-xc++", "-", source=source).stderr)

    def test_a_samplers_log_loses_no_sample(self):
        image = self.folder / "image.elf"
        run(BARE_METAL["gcc"][0], "-g", "-nostdlib", "-static", "-Wl,-Ttext=0x40100000,-e0,--build-id=none", HERE / "v2/image.S", "-o", image)
        result = attempt(SAMPLES, "--folded", image, HERE / "v2/serial.log")
        self.assertRegex(result.stderr, r"^.* unchecked against the ELF file: 326\. .*\n$")
        # The log's lines, counted by the function that holds their first address.
        self.assertEqual(sorted(result.stdout.splitlines()),
                         ["runtime;runtime;workload;receive;checksum 294", "runtime;runtime;workload;receive;parse 32"])


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
