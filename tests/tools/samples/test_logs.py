"""pmu-samples on logs that are written here from the manual, and on wrong files."""

import random
import shutil

from support.toolchains import BARE_METAL, run
from tool import PROFILE, Case, folded, line, main, samples, symbols_of

SYMBOLS = symbols_of(PROFILE)
CHECKSUM, PARSE, RECEIVE = (SYMBOLS[name].start for name in ("_Z8checksumv", "_Z5parsev", "_Z7receivev"))
ANCHORS = [SYMBOLS[f"pmu_detail_{name}_anchor"].start for name in ("code", "constant")]


def one_print(period, *addresses, offset=0):
    return [line("begin", period, *(at + offset for at in ANCHORS)), *(line("at", 1, at + offset) for at in addresses),
            line("end", len(addresses), 0, period)]


class Logs(Case):
    LINES = [line("stack", 5, CHECKSUM, RECEIVE + 4), line("stack", 2, PARSE, RECEIVE + 4), line("end", 2, 0, 997)]
    CLEAN = b"".join(LINES)

    def test_what_terminals_add_changes_nothing(self):
        expected = folded(self.CLEAN)
        self.assertEqual(sorted(expected[0].values()), [2, 5])
        self.assertRegex(expected[1], r"^[^\n]* unchecked against the ELF file: 7. The log does not identify[^\n]*\n$")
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
                            (self.CLEAN + line("at", 8, SYMBOLS["profile"].start), "outside the program's code: 8.")):
            self.assertIn(caveat, samples(log)[1])
        self.assertRegex(*folded(line("deep", 3, PARSE, 0))[0], r"^\[cut short\];parse")

    def test_a_return_address_names_the_call_before_it_and_recursion_counts_once(self):
        log = line("stack", 1, PARSE, 0, SYMBOLS["_Z7receivev"].stop, SYMBOLS["_Z7receivev"].stop)
        self.assertRegex(*folded(log)[0], r"^receive\(\);receive\(\);parse\(\)")
        self.assertIn(" 100.0%  receive()", samples(log)[1])

    def test_each_sample_weighs_its_own_period_though_one_line_is_lost(self):
        lines = one_print(100, PARSE, PARSE) + one_print(2000, CHECKSUM)
        for lost in (None, 0, 3, 4, 6):
            log = b"".join(one for i, one in enumerate(lines) if i != lost)
            self.assertEqual(folded(log)[0], {"parse()": 200, "checksum()": 2000}, lost)
        self.assertRegex(samples(b"".join(lines))[1], r"different lengths, and 2200 events\n\n +events .*\n +2000 +90.9%")

    def test_each_boot_has_its_own_load_offset(self):
        first, second = one_print(9, PARSE, offset=-0x20000), one_print(9, CHECKSUM, offset=0xFFFF << 48)
        for lines in (first + second, first[1:] + one_print(9, CHECKSUM, offset=-0x20000)):
            self.assertEqual(folded(b"".join(lines))[0], {"parse()": 1, "checksum()": 1})

    def test_a_given_load_offset(self):
        for offset in (0x1234, -0x40000000):
            self.assertEqual(folded(line("at", 1, PARSE + offset), f"--load-offset={offset:#x}")[0], {"parse()": 1})
        only_parse_moved = b"".join(one_print(9, PARSE + 0x100000, CHECKSUM))
        self.assertEqual(folded(only_parse_moved, "--load-offset", "0x100000")[0], {"parse()": 1, "checksum()": 1})

    def test_a_profile_splits_by_task_and_core_and_names_stay_text(self):
        log = (line("at", 6, PARSE, "task=net%201") + line("at", 3, PARSE, "core=100", "task=net%201", "later=1")
               + line("at", 1, CHECKSUM, "task=%3b%0a%1b%c3%a9") + line("at", 10, CHECKSUM))
        self.assertEqual(folded(log)[0], {"parse()": 9, "checksum()": 11})
        self.assertEqual(folded(log, "--by", "task")[0],
                         {"task net 1;parse()": 9, r"task \x3b\x0a\x1bé;checksum()": 1, "[no task];checksum()": 10})
        self.assertEqual(folded(log, "--by", "task,core")[0]["core 0x100;task net 1;parse()"], 3)
        self.assertRegex(samples(log, "--by", "core")[1],
                         r"(?s)\ncore 0: 85.0%\n.* 64.7%  checksum.*\ncore 0x100: 15.0%\n.* 100.0%  parse")

    def test_a_limit_is_named(self):
        self.refused(r"2\^63 events", line("at", 1 << 40, PARSE) + line("end", 1, 0, 1 << 23))
        self.refused("line 2 has more than 16 MiB", b"boot\n" + b"\xff" * (6 << 20))
        self.refused("more than 100000 characters", line("stack", 1, *[PARSE] * 12_000))


class Files(Case):
    def linked(self, *flags):
        run(BARE_METAL["gcc"][0], "-nostdlib", "-static", "-Wl,-e0,-Ttext=0x1000", *flags,
            "-xc", self.write("a.c", "void start() {}"), "-o", self.folder / "a.elf")
        return self.folder / "a.elf"

    def test_paths_may_hold_spaces(self):
        (self.folder / "a log").write_bytes(Logs.CLEAN)
        self.assertEqual(samples(b"", self.folder / "a log", elf=shutil.copy(PROFILE, self.folder)), samples(Logs.CLEAN))

    def test_a_wrong_file_is_named(self):
        log = Logs.CLEAN
        self.refused("absent: No such file", log, elf=self.folder / "absent")
        self.refused("absent: No such file", log, self.folder / "absent")
        self.refused("Is a directory", log, self.folder)
        self.refused("Is a directory", log, elf=self.folder)
        self.refused("test_logs.py is not an ELF file", log, elf=__file__)
        self.refused("empty is not an ELF file", log, elf=self.write("empty", ""))
        self.refused("a.elf is stripped", log, elf=self.linked("-s"))
        self.refused("a.elf is not a linked program", log, elf=self.linked("-c"))
        self.refused("no sample lies in the code of", log, elf=self.linked())
        (self.folder / "half").write_bytes(PROFILE.read_bytes()[:5000])
        self.refused("half is cut short", log, elf=self.folder / "half")
        self.refused("holds no samples", b"boot\n")

    def test_functions_are_named_without_debug_information(self):
        stacks, errors = folded(line("at", 1, 0x1000), elf=self.linked())
        self.assertEqual(stacks, {"start": 1})
        self.assertIn("Compile with -g", errors)


main()
