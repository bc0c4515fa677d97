"""The AM62L's description against a table typed from the register map."""

import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from xml.etree import ElementTree

from common import SVD, expect_same

BASES = {"PMU0": 0x7_3003_0000, "PMU1": 0x7_3013_0000}
ACCESS = {"RO": "read-only", "WO": "write-only"}
WRITES = {"W1S": "oneToSet", "W1C": "oneToClear"}
FILTER = "P:31 U:30 NSK:29 NSU:28 NSH:27 M:26"

# Offset, name, access, reset (? for unknown, or value/known bits), fields.
TABLE = [
    *(f"{8 * n:X} PMEVCNTR{n}_EL0 RW ? EVCNT:31:0" for n in range(6)),
    "0F8 PMCCNTR_EL0_LO RW ? CCNT:31:0",
    "0FC PMCCNTR_EL0_HI RW ? CCNT:31:0",
    *(f"{0x400 + 4 * n:X} PMEVTYPER{n}_EL0 RW ? {FILTER} evtCount:9:0" for n in range(6)),
    f"47C PMCCFILTR_EL0 RW ? {FILTER}",
    "C00 PMCNTENSET_EL0 W1S ? C:31 P:5:0",
    "C20 PMCNTENCLR_EL0 W1C ? C:31 P:5:0",
    "C40 PMINTENSET_EL1 W1S ? C:31 P:5:0",
    "C60 PMINTENCLR_EL1 W1C ? C:31 P:5:0",
    "C80 PMOVSCLR_EL0 W1C ? C:31 P:5:0",
    "CA0 PMSWINC_EL0 WO ? P:5:0",
    "CC0 PMOVSSET_EL0 W1S ? C:31 P:5:0",
    "E00 PMCFGR RO 1FF06 N:7:0 SIZE:13:8 CC:14 CCD:15 EX:16 NA:17 WT:18 UEN:19",
    "E04 PMCR_EL0 RW 0/1 E:0 P:1 C:2 D:3 X:4 DP:5 LC:6",
    "E20 PMCEID0_EL0 RO 67FFBFFF ID:31:0",
    "E24 PMCEID1_EL0 RO 0 ID:31:0",
    "F00 PMITCTRL RW 0 IME:0",
    "FA8 PMDEVAFF0 RO 80000000/FFFFFFFE MPIDR_EL1:31:0",
    "FAC PMDEVAFF1 RO 0 MPIDR_EL1:31:0",
    "FB0 PMLAR WO ? KEY:31:0",
    "FB4 PMLSR RO 3 SLI:0 SLK:1 nTT:2",
    "FB8 PMAUTHSTATUS RO 88/FFFFFFBB NSNID:3:2 SNID:7:6",
    "FBC PMDEVARCH RO 47702A16 ARCHID:15:0 REVISION:19:16 PRESENT:20 ARCHITECT:31:21",
    "FCC PMDEVTYPE RO 16 MAJOR:3:0 SUB:7:4",
    "FD0 PMPIDR4 RO 04 DES_2:3:0 SIZE:7:4",
    "FD4 PMPIDR5 RO 0 value:31:0",
    "FD8 PMPIDR6 RO 0 value:31:0",
    "FDC PMPIDR7 RO 0 value:31:0",
    "FE0 PMPIDR0 RO D3 PART_0:7:0",
    "FE4 PMPIDR1 RO B9 PART_1:3:0 DES_0:7:4",
    "FE8 PMPIDR2 RO 4B DES_1:2:0 JEDEC:3 REVISION:7:4",
    "FEC PMPIDR3 RO 0 CMOD:3:0 REVAND:7:4",
    "FF0 PMCIDR0 RO 0D PRMBL_0:7:0",
    "FF4 PMCIDR1 RO 90 PRMBL_1:3:0 CLASS:7:4",
    "FF8 PMCIDR2 RO 05 PRMBL_2:7:0",
    "FFC PMCIDR3 RO B1 PRMBL_3:7:0",
]
WRITE_ONLY_FIELDS = {("PMCR_EL0", "P"), ("PMCR_EL0", "C")}


def expected_lines() -> Iterator[str]:
    for offset, name, access, _, *fields in map(str.split, TABLE):
        for field, *bits in (text.split(":") for text in fields):
            msb, lsb = int(bits[0]), int(bits[-1])
            kind = ACCESS.get("WO" if (name, field) in WRITE_ONLY_FIELDS else access, "read-write")
            for peripheral, base in BASES.items():
                address = f"0x{base + int(offset, 16):X}"
                columns = peripheral, name, address, 32, field, lsb, msb - lsb + 1, kind
                yield "\t".join(map(str, columns))


def expected_behaviour() -> Iterator[tuple[str, object]]:
    for _, name, access, reset, *_ in map(str.split, TABLE):
        value, _, known = reset.replace("?", "0/0").partition("/")
        yield name, (int(value, 16), int(known or "FFFFFFFF", 16), {WRITES.get(access)})


def described_behaviour() -> Iterator[tuple[str, object]]:
    device = ElementTree.parse(SVD).getroot()
    for register in device.iter("register"):
        value, known = (
            int(register.findtext(tag) or device.findtext(tag, ""), 16)
            for tag in ("resetValue", "resetMask")
        )
        writes = {field.findtext("modifiedWriteValues") for field in register.iter("field")}
        for n in range(int(register.findtext("dim", "1"))):
            name = register.findtext("name", "").replace("%s", str(n))
            yield name, (value, known, writes or {None})


listed = subprocess.check_output([sys.argv[1], "list", "--strict", SVD], text=True).splitlines()
expect_same("fields", Counter(listed), Counter(expected_lines()))
expect_same("reset values and writes", dict(described_behaviour()), dict(expected_behaviour()))
