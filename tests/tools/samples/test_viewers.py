"""The real pprof and flamegraph.pl read what pmu-samples writes."""

import re
import resource
import shutil
import sys
from pathlib import Path

from support.toolchains import run
from tool import BUILD, PROFILE, Case, line, llvm_frames, log_of, main, samples, symbols_of

PPROF = shutil.which("pprof") or max(Path("/usr/lib").glob("go-*/pkg/tool/*/pprof"), default=None)
FLAMEGRAPH = Path("/usr/share/perl5/Devel/NYTProf/flamegraph.pl")
if not PPROF or not FLAMEGRAPH.exists():
    print("Skipped: it needs pprof and flamegraph.pl, which scripts/install-packages installs on Debian 12.")
    sys.exit(77)

CHECKSUM, PARSE, RECEIVE = (symbols_of(PROFILE)[name].start for name in ("_Z8checksumv", "_Z5parsev", "_Z7receivev"))


def run_of(checksum, parse):
    return (line("stack", checksum, CHECKSUM, RECEIVE + 4, "task=net%201") + line("deep", parse, PARSE, RECEIVE + 4, "core=1")
            + line("end", 2, 0, 10))


class Viewers(Case):
    def written(self, log, name="a.pb", **how):
        status, _, errors = samples(log, "--pprof", self.folder / name, **how)
        self.assertEqual(status, 0, errors)
        return self.folder / name

    def top(self, *arguments):
        """Each function's own events, and those with its callees."""
        rows = re.findall(r"^ *(-?\d+) +\S+% +\S+% +(-?\d+) +\S+%  (.*)$", run(PPROF, "-top", *arguments), re.MULTILINE)
        return {name: (int(flat), int(total)) for flat, total, name in rows}

    def test_pprof_has_the_events_the_tasks_and_the_differences(self):
        before, after = self.written(run_of(7, 3)), self.written(run_of(2, 4), "b.pb")
        self.assertEqual(self.top(before), {"checksum()": (70, 70), "parse()": (30, 30), "receive()": (0, 100), "[cut short]": (0, 30)})
        self.assertEqual(self.top("-tagfocus=task=net 1", before)["receive()"], (0, 70))
        self.assertRegex(run(PPROF, "-tags", before), r"core:.*\n.*70.*: 0\n.*30.*: 1\n")
        difference = self.top("-diff_base", before, after)
        self.assertEqual((difference["checksum()"][0], difference["parse()"][0]), (-50, 10))
        self.assertIn("cut short by its depth", run(PPROF, "-comments", before))

    def test_pprof_lists_the_source(self):
        self.assertRegex(run(PPROF, "-list=checksum", self.written(log_of(PROFILE))), r"\d+ +\d+ +\d+: +sum = sum \+ i;")

    def test_pprof_has_the_lines_of_inlined_calls(self):
        elf = Path(BUILD, "tests/tools/samples/calls-gcc.elf")
        addresses = list(symbols_of(elf)["middle"][::4])
        raw = run(PPROF, "-raw", self.written(b"".join(line("at", 1, at) for at in addresses), elf=elf))
        locations = dict(re.findall(r"\d+: (0x\w+) M=1 (.*(?:\n {8,}.*)*)", raw))
        expected = [[(frame["FunctionName"], str(frame["Line"])) for frame in frames] for frames in llvm_frames(elf, addresses)]
        self.assertIn(2, map(len, expected))
        self.assertEqual([re.findall(r"(\w+) .*calls.cpp:(\d+)", locations[hex(at)]) for at in addresses], expected)

    def test_a_failed_run_leaves_the_file_as_it_was(self):
        file = self.write("a.pb", "earlier")
        self.refused("holds no samples", b"", "--pprof", file)
        self.refused("cannot write .*File too large", run_of(1, 1), "--pprof", file,
                     preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100)))
        self.refused("would overwrite", b"", file, "--pprof", file)
        self.refused("cannot write .*No such file", run_of(1, 1), "--pprof", self.folder / "absent/a.pb")
        self.assertEqual(([*self.folder.iterdir()], file.read_text()), ([file], "earlier"))

    def test_flamegraph_draws_each_frame_at_its_width(self):
        stacks = samples(run_of(7, 3), "--folded", "--by", "task")[1]
        frames = re.findall(r"<title>(.*) \((\d+) samples", run("perl", FLAMEGRAPH, source=stacks))
        self.assertCountEqual(frames, [("all", "10"), ("task net 1", "7"), ("receive()", "7"), ("checksum()", "7"),
                                       ("[no task]", "3"), ("[cut short]", "3"), ("receive()", "3"), ("parse()", "3")])


main()
