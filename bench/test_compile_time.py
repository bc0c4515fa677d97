"""GCC's work on a file stays within a multiple of its work on three standard headers."""

import sys
import tempfile
from pathlib import Path

import compile_time

SKIPPED = 77
PLAN_IN_RELEASE_1_1 = 19.05


def main(generator: Path, svd: Path) -> int:
    limits = {
        "one set-up": (compile_time.set_ups(1), 3.2),
        "a plan": (compile_time.PLAN, PLAN_IN_RELEASE_1_1 * 1.02),
        "a plan with PMU_EXTERN_ENGINE": (compile_time.EXTERN_PLAN, PLAN_IN_RELEASE_1_1 / 2),
    }
    with tempfile.TemporaryDirectory() as folder:
        if svd.exists():
            limits[svd.name] = (compile_time.whole_device(generator, svd, folder), 8.5)
        floor = compile_time.instructions("gcc", compile_time.FLOOR)
        ratios = {name: compile_time.instructions("gcc", source) / floor for name, (source, _) in limits.items()}
    for name, (_, limit) in limits.items():
        print(f"{name}: {ratios[name]:.2f} times the floor, and the limit is {limit:.2f}")
    if any(ratios[name] > limit for name, (_, limit) in limits.items()):
        return 1
    if not svd.exists():
        print(f"Not measured: {svd} is absent; see PMU_SHARED_DIR.")
        return SKIPPED
    return 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), Path(sys.argv[2])))
