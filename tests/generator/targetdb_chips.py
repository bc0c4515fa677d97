"""TI's own files, against a second reader that shares nothing with pmu-gen, and against svd/am62l.svd."""

import random
import re
import sys
import tarfile
import tempfile
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

from common import ROOT, SVD, existing_or_skip, expect_same
from support.toolchains import BARE_METAL, STRICT, run
from targetdb_support import registers_in

GENERATOR, ARCHIVES = sys.argv[1], existing_or_skip(sys.argv[2])
RESERVED = re.compile(r"(RESERVED|RSVD|RES[01])(\d*|_.*)|NOT_USED\d|RSV\d|NOGATE_RSVD\d+|.*_RESV\d", re.IGNORECASE)
ACCESS = {"R": "read-only", "RO": "read-only", "R/NA": "read-only", "W": "write-only", "NA/W": "write-only"}


def placed(owner, base):
    for child in owner:
        for n in range(int(child.get("instances", "1")) if child.get("offset") else 0):
            address = base + int(child.get("offset"), 0) + n * int(child.get("instaddr", "0"), 0)
            yield from placed(child, address) if child.tag == "group" else [(address, child)]


def modules_of(device):
    for one in next(ElementTree.parse(device).iter("cpu")).findall("instance"):
        yield one.get("id"), int(one.get("baseaddr"), 16), ElementTree.parse(device.parent / one.get("href")).getroot()


def check_list(device, modules, *options):
    """A listed name must end TI's, but for what tells like names apart. The PMU's access is checked below."""
    expected, names = Counter(), {}
    for name, base, root in modules:
        for address, reg in placed(root, base):
            fields = [(one.get("id"), int(one.get("end")), int(one.get("width")), ACCESS.get(one.get("rwaccess"), "read-write"))
                      for one in reg if not RESERVED.fullmatch(one.get("id"))]
            for field, lsb, width, access in fields or [("value", 0, int(reg.get("width")), "read-write")]:
                key = (name, address, int(reg.get("width")), lsb, width)
                expected[(*key, "" if name.endswith("_PMU") else access)] += 1
                names.setdefault(key, []).append((reg.get("id").replace("__", "_"), field.replace("__", "_")))
    listed = Counter()
    for line in run(GENERATOR, "list", device, *options).splitlines():
        name, reg, address, size, field, lsb, width, access = line.split("\t")
        key = (name, int(address, 16), int(size), int(lsb), int(width))
        listed[(*key, "" if name.endswith("_PMU") else access)] += 1
        stem = re.sub(r"(_[0-9A-F]+|\d+)$", "", reg.split(".")[-1])
        is_renamed = "GIC" in name or reg == "IRQWAKEEN"  # By its description, and by a correction.
        assert is_renamed or any(stem in their_reg and field in their_field for their_reg, their_field in names[key]), line
    expect_same(f"fields of {device.name}", listed, expected)


def check_resets(modules, headers):
    """Each is TI's decimal number, in the header that the instance's own includes."""
    found, expected = {}, {}
    for name, _, root in modules:
        header = headers / f"{name.lower()}.hpp"
        shared = re.search(r'#include "(.*)"', header.read_text(encoding="utf-8"))
        for n, (ours, theirs) in enumerate(zip(registers_in(headers / shared[1] if shared else header).values(), root)):
            found[name, n] = ours.reset
            expected[name, n] = sum(int(one.get("resetval")[2:]) << int(one.get("end")) for one in theirs)
    assert len(expected) == sum(len(root) for _, _, root in modules)
    expect_same("reset values", found, expected)


def check_pmu(headers, folder):
    """Bit by bit, since the fields' names and bounds differ. Only the SVD file knows that there are six counters."""
    run(GENERATOR, "header", SVD, "-o", folder, "--namespace", "ours")
    theirs = registers_in(headers / "a53ss0_core0_pmu.hpp")
    found, expected = {}, {}
    for name, ours in registers_in(folder / "ours/pmu0.hpp").items():
        ti = theirs[name.replace("<n>", "0").replace("_LO", "_31_0").replace("_HI", "_63_32")]
        found[name], expected[name] = ti.reset & ours.known, ours.reset
        rules = [{bit: rule for lsb, width, rule in one.fields.values() for bit in range(lsb, lsb + width)} for one in (ti, ours)]
        for bit in rules[0].keys() & rules[1].keys():
            found[name, bit], expected[name, bit] = rules[0][bit], rules[1][bit]
    expect_same("resets and rules of the PMU", found, expected)
    places = [{tuple(line.split("\t")[2:4]) for line in run(GENERATOR, "list", *source).splitlines() if line.startswith(name + "\t")}
              for name, source in (("PMU0", [SVD]), ("A53SS0_CORE0_PMU", [folder / "targetdb/devices/pmu.xml"]))]
    assert places[0] == places[1] and len(places[0]) == 46, places


def check_headers(headers):
    """A seeded sample compiles alone, and a UART includes no other block."""
    compiler = (*BARE_METAL["gcc"], *STRICT, "-fsyntax-only", "-xc++", f"-I{headers.parent}", "-")
    for header in random.Random(1).sample(sorted(headers.iterdir()), 3):
        run(*compiler, source=f"#include <am62x/{header.name}>")
    included = run(*compiler, "-M", source="#include <am62x/uart5.hpp>")
    assert sorted(re.findall(r"am62x/(\w+)\.hpp", included)) == ["uart0", "uart5"], included


def main(folder):
    for archive in ("am62x.tar.xz", "small.tar.xz"):
        with tarfile.open(ARCHIVES / archive) as files:
            files.extractall(folder)
    devices = folder / "targetdb/devices"
    for name in ("tm4c123gh6pm.xml", "MSPM0G3507.xml"):
        check_list(devices / name, modules_of(devices / name))
    device, cpu = devices / "AM62x.xml", ("--cpu", "CortexA53_0")
    modules = list(modules_of(device))
    check_list(device, modules, *cpu)
    run(GENERATOR, "header", device, *cpu, "-o", folder, "--namespace", "am62x")
    check_resets(modules, folder / "am62x")
    line = re.search(r'<instance[^>]*"A53SS0_CORE0_PMU"[^>]*>', device.read_text(encoding="utf-8"))[0]
    (devices / "pmu.xml").write_text(f'<device><cpu id="A53">{line}</cpu></device>', encoding="utf-8")
    check_pmu(folder / "am62x", folder)
    check_headers(folder / "am62x")
    for source in ("blink.cpp", "drivers.hpp"):
        text = (ROOT / "examples/am62x" / source).read_text(encoding="utf-8")
        assert not re.search(r" (<<|>>|[&|^])=? |~|_cast|0x", text), f"{source} has a mask or an address"


with tempfile.TemporaryDirectory() as scratch:
    main(Path(scratch))
