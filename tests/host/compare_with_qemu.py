"""Runs the same random programs on the model and under QEMU, and compares every step.

usage: compare_with_qemu.py RUN_QEMU IMAGE ON_MODEL
"""

import subprocess
import sys
from collections import Counter

MACHINES = [("cortex-a53", "on"), ("cortex-a53", "off"), ("max", "off"), ("max", "on")]
# No program reads these bits back, so only their effect can give them away.
FAULTS = ["SPME", "SCCD", "TPM", "HPME", "HPMD", "HCCD", "HLP"]


def lines_of(*command: str) -> list[str]:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.splitlines()


def differences(model: list[str], qemu: list[str]) -> list[str]:
    assert len(model) == len(qemu), f"{len(model)} steps on the model, {len(qemu)} under QEMU"
    pairs = zip((line.split("\t") for line in model), qemu)
    return [f"{step}: model {ours}, QEMU {theirs}" for (step, ours), theirs in pairs if ours != theirs]


def main(run_qemu: str, image: str, on_model: str) -> None:
    for cpu, el2 in MACHINES:
        qemu = lines_of(run_qemu, image, "-cpu", cpu, "-M", f"virtualization={el2}")
        found = differences(lines_of(on_model, cpu, el2), qemu)
        refusals = Counter(line for line in qemu if not line.isdigit())
        print(f"{cpu}, EL2 {el2}: {len(qemu)} steps, {len(found)} differ; {sorted(refusals.items())}")
        assert not found, "\n".join(found[:10])
        assert {"trap1", "trap3", "undefined1"} <= set(refusals), "The programs miss a kind of trap."
        assert sum(refusals.values()) < len(qemu) / 3, "The programs do little but trap."

    for fault in FAULTS:
        found = differences(lines_of(on_model, cpu, el2, fault), qemu)
        print(f"A model that overlooks {fault} differs in {len(found)} steps.")
        assert found


if __name__ == "__main__":
    main(*sys.argv[1:])
