"""A CMake project written against 1.0 builds, from the source and from the installed package.

usage: check_cmake.py PMU-GEN CMAKE SOURCE BUILD
"""

import sys
import tempfile
from pathlib import Path

from support.toolchains import run

GENERATOR, CMAKE, SOURCE, BUILD = sys.argv[1:]
INSTALLED = "bin/pmu-explain include/pmu_single.hpp share/pkgconfig/pmu.pc share/pmu/svd/am62l.svd"

with tempfile.TemporaryDirectory() as folder:
    prefix = Path(folder, "prefix")
    run(CMAKE, "--install", BUILD, "--prefix", prefix)
    for name in INSTALLED.split():
        assert (prefix / name).exists(), name
    ways = {
        "source": (f"-DPMU_SOURCE={SOURCE}", f"-DPMU_GEN={GENERATOR}"),
        "package": (f"-DCMAKE_PREFIX_PATH={prefix}",),
    }
    for way, options in ways.items():
        build = Path(folder, way)
        run(CMAKE, "-GNinja", "-S", Path(__file__).parent / "cmake", "-B", build, *options)
        run(CMAKE, "--build", build)
        run(build / "user")
