"""pmu-samples on the logs of programs that run under QEMU."""

import re
from pathlib import Path

from support.toolchains import BARE_METAL, OBJDUMP, run
from tool import BUILD, PROFILE, ROOT, SCRIPT, Case, folded, log_of, main, samples, shares


def under_qemu(image):
    for compiler in BARE_METAL:
        elf = Path(BUILD, f"{image}-{compiler}.elf")
        yield log_of(elf), {"elf": elf}


def stacks_and_caveats(log, *options, elf):
    """Less the caveat that a function in assembly has no lines."""
    stacks, errors = folded(log, *options, elf=elf)
    return stacks, re.sub(".*without a line number.*\n", "", errors)


def function(name, *instructions):
    body = "".join(f"{one}\\n" for one in instructions)
    return (f'''asm(".text\\n.balign 64\\n.type {name},%function\\n{name}: {body}ret\\n.size {name},.-{name}");'''
            f'extern "C" void {name}();\n')


def loop(name, turns, *body):
    """It takes two instructions a turn, and those of the body."""
    return function(name, f"mov x9, #{turns}", "1:", *body, "subs x9, x9, #1", "b.ne 1b")


class Examples(Case):
    def test_the_example_finds_its_hot_function_its_caller_and_its_line(self):
        source = (ROOT / "examples/profile.cpp").read_text().splitlines()
        hot_line = 1 + next(i for i, text in enumerate(source) if "sum + i" in text)
        for log, how in under_qemu("examples/profile"):
            with self.subTest(**how):
                stacks, errors = folded(log, **how)
                self.assertEqual(errors, "")
                hottest = max(stacks, key=stacks.get)
                self.assertRegex(hottest, r";workload\(\);receive\(\);checksum\(\)$")
                self.assertAlmostEqual(stacks[hottest] / sum(stacks.values()), 0.9, delta=0.03)
                tables = samples(log, **how)[1]
                self.assertRegex(tables, r"function\n +\d+( +(8[7-9]|9[0-2])\.\d%){2}  checksum\(\)\n")
                self.assertRegex(tables, rf"line\n +\d+ +[\d.]+%  profile.cpp:(?:{hot_line - 1}|{hot_line})  checksum")

    def test_a_stack_is_right_at_every_instruction(self):
        for log, how in under_qemu("tests/tools/samples/calls"):
            with self.subTest(**how):
                stacks = [stack for stack in folded(log, **how)[0] if re.search("outer|middle|leaf", stack)]
                parts = [stack.partition(";outer") for stack in stacks]
                found = {after for _, _, after in parts}
                possible = {"", ";leaf", ";middle", ";middle;inlined", ";middle;inlined;leaf"}
                self.assertEqual(found, possible)
                self.assertEqual(len({before for before, _, _ in parts}), 1, stacks)

                code = run(OBJDUMP, "--disassemble-symbols=middle,leaf", how["elf"])
                instructions = set(re.findall(r"^ *([0-9a-f]+): ", code, re.MULTILINE))
                self.assertGreater(len(instructions), 8)
                self.assertLessEqual(instructions, set(re.findall(r"@pmu stack \w+ (\w+)", log.decode())))

    def test_the_manual_shows_the_example_and_what_it_prints(self):
        page = (ROOT / "docs/guides/sampling.md").read_text(encoding="utf-8")
        self.assertIn((ROOT / "examples/profile.cpp").read_text(), page)
        tables = samples(log_of(PROFILE), "--top", "2")[1]
        shown = re.search(r"--top 2\n(.*?)```", page, re.DOTALL)[1]
        # The figures move a little with the compiler's version.
        self.assertEqual(*(re.sub(r" *[\d.]+", " N", text).splitlines()[:5] for text in (shown, tables)))
        for function in ("checksum", "parse"):
            shares = (float(re.search(rf"([\d.]+)%  {function}", text)[1]) for text in (shown, tables))
            self.assertAlmostEqual(*shares, delta=2)


BUSY, LIGHT = loop("busy", 9000, "add x10, x10, #1", "nop"), loop("light", 1000, "add x10, x10, #1", "nop")
JOB = 'extern "C" void job() { light(); busy(); }\n'
UNUSED = loop("unused", 1, *["nop"] * 20)


class Identity(Case):
    def test_another_build_is_refused(self):
        elf = self.sampled(BUSY + LIGHT + JOB)
        log = log_of(elf)
        self.assertEqual(stacks_and_caveats(log, elf=elf)[1], "")
        for source, sign in ((UNUSED + BUSY + LIGHT + JOB, "another size"),
                             (BUSY + LIGHT + JOB + UNUSED, "another size"),
                             (LIGHT + BUSY + JOB, "in busy, differs"),
                             (BUSY.replace("add", "sub") + LIGHT + JOB, "in busy, differs"),
                             (BUSY + LIGHT.replace("#1000", "#1001") + JOB, "in light, differs")):
            self.refused(rf"line \d+ of the log is from another build than .*{sign}", log, elf=self.sampled(source))

    def test_a_relocated_program_needs_no_option(self):
        log = log_of(self.sampled(BUSY + LIGHT + JOB))
        expected = stacks_and_caveats(log, elf=self.folder / "a.elf")[0]
        script = self.write("low.ld", SCRIPT.read_text().replace("0x40100000", "0"))
        elf = self.sampled(BUSY + LIGHT + JOB, script=script)
        stacks, errors = stacks_and_caveats(log, elf=elf)
        self.assertEqual(stacks, expected)
        self.assertRegex(errors, r"^.*load offset of 0x40100000.*\n$")
        self.assertEqual(stacks_and_caveats(log, "--load-offset", "0x40100000", elf=elf), (expected, ""))
        self.refused("another build", log, "--load-offset", "0x40100040", elf=elf)

    def test_patched_code_is_marked_and_not_refused(self):
        # The word, from the assembler, and the place in `busy` that it goes to. 6 is past its end.
        for instruction, place, options in (("brk #7", 6, ()), ("nop", 1, ()), ("b .+4", 2, ()), ("mov x10, #5", 1, ("--patched",))):
            patch = f"((volatile int*)busy)[{place}] = *(volatile int*)word;"
            elf = self.sampled(BUSY + LIGHT + function("word", instruction) + JOB.replace("{", "{" + patch), "-w")
            log = log_of(elf)
            self.assertRegex(stacks_and_caveats(log, *options, elf=elf)[1], r"^.*code that was patched: [34]\d\..*\n$")
            self.assertGreater(shares(log, *options, elf=elf)["busy"], 0.8)


class Timing(Case):
    def test_what_ran_with_interrupts_masked_is_late(self):
        for turns, rounds, least in ((20_000, 10, 0.45), (300, 300, 0.35)):  # For 40 periods, and for 0.6 of one.
            elf = self.sampled(function("lock", "msr daifset, #2") + function("unlock", "msr daifclr, #2", "isb")
                               + loop("copy", turns) + loop("parse", turns)
                               + 'extern "C" void job() { parse(); lock(); copy(); unlock(); }')
            log = log_of(elf, rounds)
            found = shares(log, elf=elf)
            self.assertTrue(least < found["[late] unlock"] < 0.6, found)
            self.assertNotIn("[late] parse", found)
            self.assertIn("came late", stacks_and_caveats(log, elf=elf)[1])

    def test_a_task_whose_frame_pointer_began_as_a_pattern_has_whole_stacks(self):
        start = function("start", "stp x29, x30, [sp, #-16]!", "mov x29, #0x1111111111111111", "bl task", "ldp x29, x30, [sp], #16")
        elf = self.sampled(start + BUSY + 'extern "C" void task() { busy(); } extern "C" void job() { start(); }')
        stacks, errors = stacks_and_caveats(log_of(elf), elf=elf)
        self.assertEqual((max(stacks, key=stacks.get), errors), ("start;task;busy", ""))


main()
