"""pmu-samples, as a user runs it, on logs from QEMU and on logs written here from the manual."""

import random
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
import zlib
from pathlib import Path

from support.toolchains import BARE_METAL, INCLUDE, OBJDUMP, run

PROGRAM, BUILD, ADDR2LINE, LLVM = sys.argv[1:5]
ROOT = INCLUDE.parent
PROFILE = Path(BUILD, "examples/profile-gcc.elf")
SYMBOLS = {name: int(address, 16) for address, name in
           re.findall(r"^(\w+) .* (\w+)$", run(OBJDUMP, "-t", PROFILE), re.MULTILINE) if len(address) == 16}
CHECKSUM, PARSE, RECEIVE = (SYMBOLS[name] for name in ("_Z8checksumv", "_Z5parsev", "_Z7receivev"))


def line(kind, *numbers):
    body = " ".join([kind, *(f"{number:x}" for number in numbers)]).encode()
    return b"@pmu %s *%08x\n" % (body, zlib.crc32(body))


def samples(log, *options, elf=PROFILE, symbolizer=ADDR2LINE):
    done = subprocess.run([PROGRAM, "--symbolizer", symbolizer, elf, *options], input=log, capture_output=True, check=False)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def folded(log, **how):
    status, output, errors = samples(log, "--folded", **how)
    assert status == 0, errors
    return {stack: int(periods) for stack, periods in (row.rsplit(" ", 1) for row in output.splitlines())}, errors


def under_qemu(image):
    for compiler in BARE_METAL:
        elf = Path(BUILD, f"{image}-{compiler}.elf")
        log = run(ROOT / "examples/virt/run", elf).encode()
        for symbolizer in (ADDR2LINE, LLVM):
            yield log, {"elf": elf, "symbolizer": symbolizer}


class Firmware(unittest.TestCase):
    def test_the_example_finds_its_hot_function_its_caller_and_its_line(self):
        source = (ROOT / "examples/profile.cpp").read_text().splitlines()
        hot_line = 1 + next(i for i, text in enumerate(source) if "sum + i" in text)
        for log, how in under_qemu("examples/profile"):
            with self.subTest(**how):
                stacks, errors = folded(log, **how)
                self.assertEqual(errors, "")
                hottest = max(stacks, key=stacks.get)
                self.assertRegex(hottest, r";workload\(\);receive\(\);checksum\(\)$")
                self.assertAlmostEqual(stacks[hottest] / sum(stacks.values()), 0.9, delta=0.02)
                tables = samples(log, **how)[1]
                self.assertRegex(tables, r"function\n +\d+( +(8[89]|9[01])\.\d%){2}  checksum\(\)\n")
                self.assertRegex(tables, rf"line\n +\d+ +[\d.]+%  profile.cpp:{hot_line}  checksum")

    def test_a_stack_is_right_at_every_instruction(self):
        for log, how in under_qemu("tests/tools/samples/calls"):
            with self.subTest(**how):
                stacks = [stack for stack in folded(log, **how)[0] if re.search("outer|middle|leaf", stack)]
                parts = [stack.partition(";outer") for stack in stacks]
                found = {after for _, _, after in parts}
                possible = {"", ";leaf", ";middle", ";middle;inlined", ";middle;inlined;leaf"}
                if how["symbolizer"] == ADDR2LINE:  # It misses some inlined functions.
                    found, possible = ({one.replace(";inlined", "") for one in each} for each in (found, possible))
                self.assertEqual(found, possible)
                self.assertEqual(len({before for before, _, _ in parts}), 1, stacks)

                code = run(OBJDUMP, "--disassemble-symbols=middle,leaf", how["elf"])
                instructions = set(re.findall(r"^ *([0-9a-f]+): ", code, re.MULTILINE))
                self.assertGreater(len(instructions), 8)
                self.assertLessEqual(instructions, set(re.findall(r"@pmu stack \w+ (\w+)", log.decode())))

    def test_the_manual_shows_the_example_and_what_it_prints(self):
        page = (ROOT / "docs/sampling.md").read_text(encoding="utf-8")
        self.assertIn((ROOT / "examples/profile.cpp").read_text(), page)
        tables = samples(run(ROOT / "examples/virt/run", PROFILE).encode(), "--top", "2")[1]
        shown = re.search(r"--top 2\n(.*?)```", page, re.DOTALL)[1]
        # The figures move a little with the compiler's version.
        self.assertEqual(*(re.sub(r" *[\d.]+", " N", text).splitlines()[:5] for text in (shown, tables)))
        for function in ("checksum", "parse"):
            shares = (float(re.search(rf"([\d.]+)%  {function}", text)[1]) for text in (shown, tables))
            self.assertAlmostEqual(*shares, delta=2)


class Logs(unittest.TestCase):
    LINES = [line("stack", 5, CHECKSUM, RECEIVE + 4), line("stack", 2, PARSE, RECEIVE + 4), line("end", 2, 0, 997)]
    CLEAN = b"".join(LINES)

    def test_what_terminals_add_changes_nothing(self):
        expected = folded(self.CLEAN)
        self.assertEqual((sorted(expected[0].values()), expected[1]), ([2, 5], ""))
        for log in (self.CLEAN.replace(b"\n", b"\r\n"), self.CLEAN.replace(b"\n", b"\r"), self.CLEAN.rstrip(),
                    b"\xef\xbb\xbf" + self.CLEAN, self.CLEAN.decode().encode("utf-16"),
                    b"".join(b"boot \xff\xfe\x00\n[12:00:01.5] " + one for one in self.LINES),
                    self.CLEAN.replace(b" *", b"\x1b[1;32m *").replace(b"\n", b"\x1b[0m\x1b[K\n"),
                    b"\x1b[" + self.CLEAN):
            self.assertEqual(folded(log), expected, log)

    def test_a_damaged_line_is_counted_and_never_misread(self):
        chance = random.Random(1)
        victim = line("stack", 0x100, RECEIVE, PARSE + 4, CHECKSUM + 4)
        damaged = [victim[:size] for size in range(5, len(victim) - 1)]
        for at in range(5, len(victim) - 1):
            other = bytes([chance.choice([c for c in b"0123456789abcdef \xff" if c != victim[at]])])
            damaged += [victim[:at] + other + victim[at + 1:], victim[:at] + victim[at + 1:]]
        stacks, errors = folded(b"boot\n" + b"".join(one + self.CLEAN for one in damaged))
        self.assertEqual(stacks, {stack: periods * len(damaged) for stack, periods in folded(self.CLEAN)[0].items()})
        self.assertIn(f"Damaged lines left out: {len(damaged)}. The first is line 2.", errors)

    def test_every_loss_is_named(self):
        for log, caveat in ((self.CLEAN + line("end", 0, 3, 997) * 2, "dropped by the firmware: 6."),
                            (b"".join(self.LINES[1:]), "missing from the log: 1."),
                            (b"".join(self.LINES[:2]), "after the last closing line: 2."),
                            (line("deep", 3, PARSE, 0), "by its depth: 3."),
                            (line("broken", 4, PARSE, 0), "by a bad frame pointer: 4."),
                            (line("at", 9, PARSE), "without a backtrace: 9."),
                            (self.CLEAN + line("at", 8, SYMBOLS["profile"]), "outside the program's code: 8."),
                            (self.CLEAN + self.LINES[0] + line("end", 1, 0, 5), "different lengths")):
            self.assertIn(caveat, samples(log)[1])
        self.assertRegex(*folded(line("deep", 3, PARSE, 0))[0], r"^\[cut short\];parse")

    def test_a_return_address_names_the_call_before_it_and_recursion_counts_once(self):
        size = int(re.search(r"(\w+) _Z7receivev", run(OBJDUMP, "-t", PROFILE))[1], 16)
        log = line("stack", 1, PARSE, 0, RECEIVE + size, RECEIVE + size)
        self.assertRegex(*folded(log)[0], r"^receive\(\);receive\(\);parse\(\)")
        self.assertIn(" 100.0%  receive()", samples(log)[1])


class Files(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="two words; $x "))
        self.addCleanup(shutil.rmtree, self.folder)

    def linked(self, *flags, sources=("void start() {}",)):
        files = [self.folder / f"{i}.c" for i in range(len(sources))]
        for file, source in zip(files, sources):
            file.write_text(source)
        run(BARE_METAL["gcc"][0], "-nostdlib", "-static", "-Wl,-e0,-Ttext=0x1000", *flags,
            *(word for file in files for word in ("-xc", file)), "-o", self.folder / "a.elf")
        return self.folder / "a.elf"

    def refused(self, cause, *options, log=Logs.CLEAN, **how):
        status, output, errors = samples(log, *options, **how)
        self.assertEqual((status, output), (1, ""))
        self.assertIn(cause, errors)

    def test_paths_may_hold_spaces(self):
        (self.folder / "a log").write_bytes(Logs.CLEAN)
        (self.folder / "my addr2line").symlink_to(ADDR2LINE)
        self.assertEqual(samples(b"", self.folder / "a log", elf=shutil.copy(PROFILE, self.folder),
                                 symbolizer=self.folder / "my addr2line"), samples(Logs.CLEAN))

    def test_a_wrong_file_or_symbolizer_is_named(self):
        self.refused("absent: No such file", elf=self.folder / "absent")
        self.refused("absent: No such file", self.folder / "absent")
        self.refused("Is a directory", self.folder)
        self.refused("test_samples.py is not an ELF file", elf=__file__)
        self.refused("a.elf is stripped", elf=self.linked("-s"))
        self.refused("a.elf is not a linked program", elf=self.linked("-c"))
        self.refused("no sample lies in the code of", elf=self.linked())
        (self.folder / "half").write_bytes(PROFILE.read_bytes()[:5000])
        self.refused("half is cut short", elf=self.folder / "half")
        self.refused("holds no samples", log=b"boot\n")
        self.refused("cannot run the symbolizer", symbolizer=self.folder / "absent")
        self.refused("the symbolizer false failed", symbolizer="false")
        self.refused("does not answer as addr2line does", symbolizer="true")

    def test_functions_are_named_without_debug_information(self):
        stacks, errors = folded(line("at", 1, 0x1000), elf=self.linked())
        self.assertEqual(stacks, {"start": 1})
        self.assertIn("Compile with -g", errors)

    def test_static_functions_of_one_name_stay_apart(self):
        elf = self.linked("-g", sources=["static void init() {}"] * 2)
        starts = re.findall(r"^(\w+) .* init$", run(OBJDUMP, "-t", elf), re.MULTILINE)
        log = b"".join(line("at", 1, int(start, 16)) for start in starts)
        for symbolizer in (ADDR2LINE, LLVM):
            self.assertEqual([name[-3:] for name in folded(log, elf=elf, symbolizer=symbolizer)[0]], ["0.c", "1.c"])


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
