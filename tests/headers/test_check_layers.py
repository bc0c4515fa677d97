import tempfile
from pathlib import Path

from check_layers import faults_in


def faults(header, text):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, header)
        path.parent.mkdir(parents=True)
        path.write_text(text)
        return faults_in(Path(folder).resolve())


assert not faults("pmu/cpu/a.hpp", "#include <pmu/bus/b.hpp>\nint a;\n")
assert faults("pmu/bus/a.hpp", "#include <pmu/cpu/b.hpp>\nint a;\n")
assert faults("pmu/bus/a.hpp", '#include "../cpu/b.hpp"\nint a;\n')
assert faults("gic_pmu/a.hpp", "#include <pmu/cpu/b.hpp>\nint a;\n")
assert faults("pmu/cpu/a.hpp", "#include <pmu/am62l.hpp>\nint a;\n")
assert faults("pmu/a.hpp", "int a;\n")
assert faults("pmu/a.hpp", "#include <pmu/cpu/b.hpp>\n" * 41)
