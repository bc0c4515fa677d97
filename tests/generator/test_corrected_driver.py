"""A driver runs on headers made from a vendor's loose description and a side file."""

import sys
import tempfile
from pathlib import Path

from support.toolchains import HOST, STRICT, run

HERE = Path(__file__).parent


def field(name, bits, rest=""):
    return f"<field><name>{name}</name><bitRange>[{bits}]</bitRange>{rest}</field>"


def register(name, offset, *content):
    return f"<register><name>{name}</name><addressOffset>{offset}</addressOffset>{''.join(content)}</register>"


def values(usage, **numbers):
    items = (f"<enumeratedValue><name>{name}</name><value>{n}</value></enumeratedValue>" for name, n in numbers.items())
    return f"<enumeratedValues><usage>{usage}</usage>{''.join(items)}</enumeratedValues>"


PIN = values("read", Low=0, High=1) + values("write", Clear=1)
LISTED = "<writeConstraint><useEnumeratedValues>true</useEnumeratedValues></writeConstraint>"
REGISTERS = [
    register("MODER", 0, *(field(f"MODER{n}", f"{2 * n + 1}:{2 * n}") for n in reversed(range(16)))),
    register("OUTCLR", 4, *(field(f"PIN{n}", f"{n}:{n}", PIN) for n in range(8))),
    register("FLAGS", 8, *(field(name, f"{n}:{n}", "<access>read/clear</access>") for n, name in enumerate(("SENT", "GOT"))),
             field("PULL", "9:8", LISTED + values("read-write", Off=0, Up=3))),
    # Other fields lie unevenly among the elements, and one has the name that the chooser wants.
    register("LANES", 12, *(field(f"L{n}", f"{4 * n}:{4 * n}") for n in (1, 2, 3)), field("L_AT", "9:9")),
    register("ID", 0xF0, field("LANES", "3:0")),  # It must not be said to shadow the register.
    *(register(f"S{n}CR", 0x10 + 0x18 * n, field("EN", "0:0"), field("PL", "17:16")) for n in range(8)),
    *(register(f"S{n}NDTR", 0x14 + 0x18 * n, "<size>12</size>") for n in range(8)),
    *(register(f"S{n}PAR", 0x18 + 0x18 * n) for n in range(8)),
]
SVD = f"""<device><name>D</name><resetValue>0</resetValue><peripherals><peripheral><name>P</name>
<baseAddress>4k</baseAddress><registers>{''.join(REGISTERS)}</registers></peripheral></peripherals></device>"""
SIDE = """<extension><peripheral name="P">
  <amend registers="MODER">
    <amend fields="*"><enumeratedValue name="INPUT" value="0"/><enumeratedValue name="ANALOG" value="3"/></amend>
    <gather fields="MODER%s"/>
  </amend>
  <amend registers="OUTCLR"><gather fields="PIN%s"/></amend>
  <amend registers="FLAGS"><amend fields="SENT GOT" access="read-write" modifiedWriteValues="oneToClear"/></amend>
  <amend registers="LANES"><gather fields="L%s"/></amend>
  <amend registers="S?NDTR" size="16"/>
  <gather registers="S%sCR"/>
  <gather registers="S%sNDTR S%sPAR" cluster="S%s"/>
</peripheral></extension>"""

with tempfile.TemporaryDirectory() as name:
    folder = Path(name)
    (folder / "side.xml").write_text(SIDE)
    run(sys.argv[1], "header", "/dev/stdin", "--extend", folder / "side.xml", "--strict", "-o", folder, "--namespace", "chip", source=SVD)
    for compiler in HOST.values():
        run(*compiler, *STRICT, f"-I{folder}", "-xc++", HERE / "corrected_driver.cpp.in", "-o", folder / "driver")
        run(folder / "driver")
