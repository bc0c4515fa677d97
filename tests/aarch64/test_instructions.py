"""Each call gives the machine code that GNU as and LLVM both give for Arm's own spelling."""

import re
import tempfile
import unittest
from pathlib import Path

from support.disassembly import Access, accesses, compile_and_disassemble
from support.toolchains import BARE_METAL, CLANG, OBJDUMP, STRICT, run

READ_ONLY = """CurrentEL MIDR_EL1 MPIDR_EL1 ID_AA64PFR0_EL1 ID_AA64DFR0_EL1 ID_AA64MMFR0_EL1 CTR_EL0 CLIDR_EL1
    CCSIDR_EL1 CNTPCT_EL0 CNTVCT_EL0 ICC_IAR1_EL1""".lower().split()
WRITE_ONLY = ["icc_eoir1_el1", "icc_sgi1r_el1"]
WITHOUT_ISB = """DAIF SPSel SPSR_EL1 SPSR_EL2 SPSR_EL3 ELR_EL1 ELR_EL2 ELR_EL3 ESR_EL1 ESR_EL2 ESR_EL3 FAR_EL1 FAR_EL2
    FAR_EL3 TPIDR_EL0 TPIDRRO_EL0 TPIDR_EL1 TPIDR_EL2 TPIDR_EL3 CNTFRQ_EL0 ICC_PMR_EL1""".lower().split()
WITH_ISB = """CSSELR_EL1 SCTLR_EL1 SCTLR_EL2 SCTLR_EL3 CPACR_EL1 CPTR_EL2 CPTR_EL3 SCR_EL3 HCR_EL2 VBAR_EL1 VBAR_EL2
    VBAR_EL3 TCR_EL1 TTBR0_EL1 TTBR1_EL1 MAIR_EL1 CNTP_CTL_EL0 CNTP_TVAL_EL0 CNTP_CVAL_EL0 CNTV_CTL_EL0 CNTV_TVAL_EL0
    CNTV_CVAL_EL0 CNTVOFF_EL2 CNTKCTL_EL1 CNTHCTL_EL2 ICC_SRE_EL1 ICC_SRE_EL2 ICC_SRE_EL3 ICC_IGRPEN1_EL1
    ICC_CTLR_EL1""".lower().split()
ASSEMBLERS = {"GNU as": BARE_METAL["gcc"][:1], "LLVM": CLANG["bare_metal"][:2]}


def cases():
    """A C++ expression, and its assembly."""
    for name in READ_ONLY + WITHOUT_ISB + WITH_ISB:
        yield f"core.read({name}).bits()", f"mrs x0, {name}"
    for name in WRITE_ONLY + WITHOUT_ISB + WITH_ISB:
        yield f"core.write(pmu::value{{{name}, 0}})", f"msr {name}, xzr" + ("" if name in WITHOUT_ISB else "; isb")
    for level in "123":
        for view in ("data_abort", "svc"):
            yield f"core.read(esr_el{level}_{view}).bits()", f"mrs x0, esr_el{level}"
    for scope in ("sy", "ish", "ishst"):
        yield f"core.execute(dsb_{scope})", f"dsb {scope}"
    for what in ("vmalle1", "vmalle1is", "alle2", "alle3"):
        yield f"core.execute(tlbi_{what})", f"dsb ishst; tlbi {what}; dsb ish; isb"
    yield "core.execute(mask(daif.d, daif.f))", "msr daifset, #9"
    yield "core.execute(unmask(daif.a, daif.i))", "msr daifclr, #6"


def machine_code(command, source):
    """Each function's words, without the one in which Clang puts a zero, and with xzr for that register."""
    with tempfile.TemporaryDirectory() as folder:
        run(*command, "-c", "-", "-o", Path(folder, "code.o"), source=source)
        listing = run(OBJDUMP, "-d", Path(folder, "code.o"))
    functions = {}
    for name, body in re.findall(r"<f(\d+)>:\n((?:.+\n)+)", listing):
        words = re.findall(r": ([0-9a-f]{8}) +\t(\w+)(.*)", body)
        zeroed = any(mnemonic == "mov" and rest.endswith("xzr") for _, mnemonic, rest in words)
        functions[int(name)] = [int(word, 16) | (31 if zeroed and mnemonic == "msr" else 0)
                                for word, mnemonic, rest in words
                                if mnemonic != "nop" and not (zeroed and mnemonic == "mov")]
    return functions


class Instructions(unittest.TestCase):
    def test_every_call(self):
        self.assertEqual(len({*READ_ONLY, *WRITE_ONLY, *WITHOUT_ISB, *WITH_ISB}), 65)
        listed = list(cases())
        source = """#include <pmu/aarch64.hpp>
            using namespace pmu::aarch64::regs;
            namespace pmu::aarch64::test {
            constexpr auto core = aarch64::core.on(sysreg(el3));
        """ + "".join(f'auto g{n}() asm("f{n}"); auto g{n}() {{ return {call}; }}\n' for n, (call, _) in enumerate(listed)) + "}"
        assembly = "".join(f"f{n}: {text}; ret\n" for n, (_, text) in enumerate(listed))
        expected = {name: machine_code([*command, "-xassembler"], assembly) for name, command in ASSEMBLERS.items()}
        for compiler, command in BARE_METAL.items():
            found = machine_code([*command, *STRICT, "-O1", "-xc++"], source)
            for assembler, words in expected.items():
                for n, (call, _) in enumerate(listed):
                    with self.subTest(call, compiler=compiler, assembler=assembler):
                        self.assertEqual(found[n], words[n])

    def test_each_read_that_acknowledges_is_made_though_its_result_is_unused(self):
        source = """#include <pmu/aarch64.hpp>
            constexpr auto core = pmu::aarch64::core.on(pmu::sysreg(pmu::el1));
            void twice() {
              static_cast<void>(core.read(pmu::aarch64::regs::icc_iar1_el1));
              static_cast<void>(core.read(pmu::aarch64::regs::icc_iar1_el1.intid));
            }"""
        for compiler in BARE_METAL:
            code = compile_and_disassemble(compiler, source, "-O2")["twice"]
            self.assertEqual(accesses(code), [Access("mrs", "icc_iar1_el1")] * 2)


if __name__ == "__main__":
    unittest.main()
