"""pmu-gen's time and memory on a vendor's large description, beside a bare parse of it."""

import os
import re
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path
from typing import NamedTuple, Union
from xml.etree import ElementTree

RUNS = 15
# They reach every field of the file, which is far more than a user's would.
CORRECTIONS = """<extension><peripheral name="*">
  <amend registers="*" resetMask="0xFF"><amend fields="*" readAction="none"/></amend>
  <amend registers="*IFG*"><amend fields="*" modifiedWriteValues="oneToClear"/></amend>
  <amend registers="P?IN" name="P?_INPUT"/>
</peripheral></extension>"""


class Cost(NamedTuple):
    seconds: float
    mebibytes: float


def _cost(*command: Union[str, Path]) -> Cost:
    process = subprocess.Popen(command, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    return Cost(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024)


def _enlarge(svd: Path, times: int, to: Path) -> None:
    head, body, tail = re.split(r"</?peripherals>", svd.read_text(encoding="utf-8"))
    with to.open("w", encoding="utf-8") as file:
        file.write(head + "<peripherals>")
        for copy in range(times):
            file.write(re.sub(r"(<peripheral\b[^>]*>\s*<name>)", rf"\g<1>C{copy}_", body))
        file.write("</peripherals>" + tail)


def _least(generator: Path, files: list[Path], output: Path, options: list[str]) -> tuple[Cost, Cost]:
    parses, runs = [], []
    for _ in range(RUNS):
        parses.append(_cost("xmllint", "--noout", *files))
        runs.append(_cost(generator, "header", files[0], "-o", output, *options))
        shutil.rmtree(output)
    return min(parses), min(runs)


def costs(generator: Path, svd: Path, times: int, corrected: bool) -> tuple[Cost, Cost]:
    """The least of several runs, of xmllint and of the generator writing into an empty folder."""
    with tempfile.TemporaryDirectory() as folder:
        output, file = Path(folder, "out"), Path(folder, "large.svd") if times > 1 else svd
        if times > 1:
            _enlarge(svd, times, file)
        side_file = Path(folder, "corrections.xml")
        side_file.write_text(CORRECTIONS, encoding="utf-8")
        options = ["--namespace", "chip", *(["--extend", str(side_file)] if corrected else [])]
        return _least(generator, [file], output, options)


def targetdb_costs(generator: Path, archive: Path) -> tuple[Cost, Cost]:
    """The same for the AM62x. xmllint parses only the files that the generator reads."""
    with tempfile.TemporaryDirectory() as folder, tarfile.open(archive) as files:
        files.extractall(folder)
        device = Path(folder, "targetdb/devices/AM62x.xml")
        view = next(ElementTree.parse(device).iter("cpu"))
        modules = sorted({device.parent / one.attrib["href"] for one in view.findall("instance")})
        return _least(generator, [device, *modules], Path(folder, "out"), ["--namespace", "chip", "--cpu", view.attrib["id"]])
