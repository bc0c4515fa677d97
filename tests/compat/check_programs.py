"""The flags of pmu-gen and pmu-explain, the columns of `list` and the keys of `--json`.

usage: check_programs.py PMU-GEN PMU-EXPLAIN
"""

import json
import os
import shlex
import sys
import tempfile
from pathlib import Path
from typing import Any

from support.toolchains import attempt, run

HERE = Path(__file__).resolve().parent
GENERATOR, EXPLAIN = (Path(program).resolve() for program in sys.argv[1:])


def keeps(now: Any, before: Any) -> bool:
    """Keys may be added. An empty string or a zero in `before` stands for any value of its type."""
    if type(now) is not type(before):
        return False
    if isinstance(before, dict):
        return all(key in now and keeps(now[key], value) for key, value in before.items())
    if isinstance(before, list):
        return len(now) >= len(before) and all(map(keeps, now, before))
    return not before or now == before


os.chdir(HERE / "devices")
devices = json.loads(Path("devices.json").read_text())
for table in sorted(HERE.glob("programs/*.tsv")):
    rows = [row.split("\t") for row in table.read_text().splitlines()]
    listed = run(GENERATOR, "list", *devices[table.stem]["arguments"]).splitlines()
    assert [row.split("\t")[: len(rows[0])] for row in listed] == rows, table.name

with tempfile.TemporaryDirectory() as folder:
    run(GENERATOR, "header", "chip.svd", "--output", folder, "--namespace", "chip")
    assert Path(folder, "chip.hpp").exists()
    run(GENERATOR, "list", "awkward_names.svd")
    defective = Path(folder, "defective.svd")
    defective.write_text(Path("chip.svd").read_text().replace("[3:0]", "[36:26]"))
    assert [attempt(GENERATOR, "list", defective, *flag).returncode for flag in ((), ("--strict",))] == [0, 1]

for question, answer in json.loads((HERE / "programs/explain.json").read_text()).items():
    assert keeps(json.loads(run(EXPLAIN, *shlex.split(question), "--json")), answer), question
assert "L1D_CACHE_REFILL" in run(EXPLAIN, "PMEVTYPER2_EL0", "0xA0000003")
assert attempt(EXPLAIN, "no_such_register", "1").returncode == 1
for program in (GENERATOR, EXPLAIN):
    assert run(program, "--version") and run(program, "--help")
