"""A file pays only for the cores that it names."""

import re
import unittest

from support.toolchains import HOST, INCLUDE, run

CORES = {path.stem for path in (INCLUDE.parent / "svd/cores").glob("*.xml")}


def cores_included_by(*headers):
    source = "".join(f"#include <pmu/{header}.hpp>\n" for header in headers)
    return CORES & set(re.findall(r"cores/(\w+)\.hpp", run(*HOST["gcc"], "-M", "-xc++", "-", source=source)))


def texts_in(body):
    source = f"#include <pmu/cores.hpp>\nauto f() {{ {body} }}"
    assembly = run(*HOST["gcc"], "-O2", "-S", "-o-", "-xc++", "-", source=source)
    return set(re.findall(r'\.(?:string|ascii)\s+"(.+)"', assembly))


class Alone(unittest.TestCase):
    def test_a_cores_header_includes_no_other(self):
        self.assertEqual(cores_included_by("cores"), CORES)
        for core in CORES:
            self.assertEqual(cores_included_by(f"cores/{core}"), {core})

    def test_the_other_headers_include_only_the_a53(self):
        headers = [path.stem for path in (INCLUDE / "pmu").glob("*.hpp") if path.stem != "cores"]
        self.assertEqual(cores_included_by(*headers, "host/model"), {"cortex_a53"})

    def test_a_shared_event_is_only_in_the_cores_that_have_it(self):
        for core, has in (("neoverse_v2", True), ("cortex_a53", False)):
            text = run(*HOST["gcc"], "-E", "-xc++", "-", source=f"#include <pmu/cores/{core}.hpp>")
            self.assertEqual("sve_inst_spec" in text, has)

    def test_identify_brings_in_names_and_no_events(self):
        texts = texts_in("extern pmu::id_registers ids; return pmu::identify(ids);")
        self.assertLessEqual(CORES, texts)
        self.assertEqual(len(texts), 2 * len(CORES))

    def test_the_manual_lists_each_core(self):
        page = (INCLUDE.parent / "docs/reference/cores.md").read_text(encoding="utf-8")
        table = re.findall(r"^\| (`[^|]*)\|.*\| (Confirmed|Derived) \|", page, re.MULTILINE)
        rows = {core: known for names, known in table for core in re.findall(r"`(\w+)`", names)}
        files = {core: (INCLUDE.parent / f"svd/cores/{core}.xml").read_text() for core in CORES}
        self.assertEqual(rows, {c: "Derived" if "derivedFeatures" in text else "Confirmed" for c, text in files.items()})


if __name__ == "__main__":
    unittest.main()
