"""The functions and lines that pmu-samples gives to addresses, beside llvm-symbolizer's."""

import itertools
import re
from pathlib import Path

from support.toolchains import ARM32, BARE_METAL, OBJDUMP, run
from tool import LLD, Case, folded, line, llvm_frames, main, samples

SOURCE = Path(__file__).with_name("inlining.cc")
TARGETS = {"A64": (BARE_METAL, ()), "A32": (ARM32, ("-mcpu=cortex-r5", "-marm")), "T32": (ARM32, ("-mcpu=cortex-r5", "-mthumb"))}


def instructions(elf):
    code = re.findall(r"^ *([0-9a-f]+): +\t(?!\.|udf|nop)", run(OBJDUMP, "-d", "--no-show-raw-insn", elf), re.MULTILINE)
    return [int(address, 16) for address in code]


def each_as_a_task(addresses):
    return b"".join(line("at", 1, address, f"task={i}") for i, address in enumerate(addresses))


class Builds(Case):
    def linked(self, *inputs, compiler="gcc", target="A64", address=0x100000, name="a.elf"):
        commands, flags = TARGETS[target]
        linker = [f"--ld-path={LLD}"] if compiler == "clang" else []
        run(*commands[compiler], *flags, *linker, "-O2", "-g", "-ffunction-sections", "-w", "-nostdlib", "-static",
            f"-Wl,-e,entry,--gc-sections,--build-id=none,-Ttext={address:#x}", *inputs, "-o", self.folder / name)
        return self.folder / name

    def named(self, elf, addresses):
        """The functions of each address, outermost first, and its line."""
        log = each_as_a_task(addresses)
        stacks = dict(stack.split(";", 1) for stack in folded(log, "--by", "task", elf=elf)[0])
        places = dict(re.findall(r"^(task \d+):.*?line\n +1 +100.0%  (\S+)", samples(log, "--by", "task", elf=elf)[1], re.MULTILINE | re.DOTALL))
        return [(stacks[f"task {i}"].split(";"), places[f"task {i}"]) for i in range(len(addresses))]

    def functions(self, elf):
        return {name for stack in folded(each_as_a_task(instructions(elf)), elf=elf)[0] for name in stack.split(";")}


class BesideLlvm(Builds):
    def check(self, *flags, **how):
        """llvm-symbolizer gets the program at a high address, where removed code cannot mislead it."""
        code = self.linked(SOURCE, "-c", *flags, name="a.o", **how)
        high, low = (self.linked(code, *flags, address=at, name=f"{at}.elf", **how) for at in (0x1000000, 0))
        every = instructions(high)
        addresses, answers = zip(*(pair for pair in zip(every, llvm_frames(high, every)) if pair[1][0]["FileName"]))
        expected = [([frame["FunctionName"] for frame in reversed(frames)],
                     f"{SOURCE.name}:{frames[0]['Line']}" if frames[0]["Line"] else "?") for frames in answers]
        self.assertIn(4, [len(functions) for functions, _ in expected])
        self.assertEqual(self.named(high, addresses), expected)
        self.assertEqual(self.named(low, [at - 0x1000000 for at in addresses]), expected)

    def test_every_instruction_of_every_target(self):
        for compiler, target, dwarf in itertools.product(BARE_METAL, TARGETS, ("-gdwarf-4", "-gdwarf-5")):
            with self.subTest(compiler=compiler, target=target, dwarf=dwarf):
                self.check(dwarf, compiler=compiler, target=target)

    def test_other_forms_of_debug_information(self):
        for flag in ("-gz", "-fno-function-sections"):
            with self.subTest(flag):
                self.check(flag)


LOOP = "for (unsigned i = 0; i < n; ++i) sink = sink * k + i;"


class Rows(Builds):
    def test_clones_and_inlined_copies_are_one_function(self):
        source = self.write("a.cpp", f"""volatile unsigned sink;
            [[gnu::noinline]] static void mix(unsigned n, unsigned k) {{ {LOOP} }}
            static void both(unsigned n, unsigned k) {{ {LOOP} }}
            void (*volatile pointer)(unsigned, unsigned) = both;
            extern "C" void entry() {{ for (;;) {{ mix(6000, 3); mix(6000, 5); both(sink, 7); pointer(1, 2); }} }}""")
        for flag in ("-g", "-g0"):
            elf = self.linked(source, "-O3", flag)
            self.assertIn("constprop.1", run(OBJDUMP, "-t", elf))
            self.assertEqual(self.functions(elf), {"entry", "mix(unsigned int, unsigned int)", "both(unsigned int, unsigned int)"})

    def test_one_header_by_several_paths_is_one_file(self):
        self.write("inc/delay.h", f"extern volatile unsigned sink; static inline void delay(unsigned n, unsigned k) {{ {LOOP} }}")
        (self.folder / "link").symlink_to("inc")
        sources = [self.write("uart/a.cpp", '#include "../inc/delay.h"\nvoid a() { delay(sink, 3); }'),
                   self.write("b.cpp", '#include "link/delay.h"\nvoid b() { delay(sink, 5); }'),
                   self.write("spi/c.cpp", '#include "../inc/delay.h"\nvolatile unsigned sink; void a(), b();'
                                           'extern "C" void entry() { a(); b(); delay(sink, 7); }')]
        for compiler in BARE_METAL:
            found = self.functions(self.linked(*sources, compiler=compiler))
            self.assertEqual([name.partition("(")[0] for name in found if "delay" in name], ["delay"], found)

    def test_local_methods_and_lambdas_stay_apart(self):
        source = self.write("a.cpp", """volatile unsigned sink;
            namespace { struct Rx { void step() { sink = 1; } }; struct Tx { void step() { sink = 2; } }; }
            extern "C" void entry() {
              Rx{}.step(); Tx{}.step();
              [] { sink = 3; }(); [] { sink = 4; }();
              [] { sink = 5; }();
            }""")
        for compiler in BARE_METAL:
            found = self.functions(self.linked(source, compiler=compiler))
            self.assertEqual([sum(word in name for name in found) for word in ("Rx::step", "Tx::step", "operator()")], [1, 1, 3], found)

    def test_static_functions_of_one_name_stay_apart(self):
        sources = [self.write(f"{name}.cpp", f"[[gnu::noinline]] static void init() {{ asm volatile(\"yield\"); }}\n{rest}")
                   for name, rest in (("a", "void a() { init(); }"), ("b", 'void a(); extern "C" void entry() { a(); init(); }'))]
        for flag in ("-g", "-g0"):
            self.assertLessEqual({"init() in a.cpp", "init() in b.cpp"}, self.functions(self.linked(*sources, flag)))

    def test_removed_code_is_not_blamed_for_vectors_at_address_zero(self):
        start = self.write("start.S", ".section .init,\"ax\"\n.global vectors\nvectors: .rept 8\nb entry\n.endr")
        elf = self.linked(start, SOURCE, "-Wl,--section-start=.init=0", target="A32", address=32)
        self.assertEqual(self.named(elf, range(0, 32, 4)), [(["vectors"], "?")] * 8)


main()
