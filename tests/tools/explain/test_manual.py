"""Each ```console block of the manual's page is a command and exactly what it prints, with `...` for lines left out."""

import re
import shlex
import subprocess
import unittest

from asking import PROGRAM, Case, ask
from support.toolchains import INCLUDE

PAGE = (INCLUDE.parent / "docs/reference/explain.md").read_text(encoding="utf-8")


class Manual(Case):
    def test_it_shows_real_output(self):
        dump = re.search(r"```text\n(.*?)```", PAGE, re.DOTALL)[1]
        examples = re.findall(r"```console\n\$ pmu-explain (.*?)\n(.*?)```", PAGE, re.DOTALL)
        self.assertEqual(len(examples), PAGE.count("```console"))
        for question, output in examples:
            command = [PROGRAM, *shlex.split(question.replace("< dump.txt", ""))]
            result = subprocess.run(command, input=dump, capture_output=True, text=True, cwd=INCLUDE.parent, check=False)
            pattern = "(?:.*\n)+".join(map(re.escape, re.split(r"(?m)^\.\.\.\n", output)))
            self.assertRegex(result.stdout + result.stderr, rf"\A{pattern}\Z")

    def test_the_commands_in_its_prose_have_answers(self):
        questions = re.findall(r"`pmu-explain ([^-`][^`]*)`", PAGE)
        self.assertGreater(len(questions), 3)
        for question in questions:
            self.assertEqual([one for one in ask(question)["warnings"] if "inferred" not in one], [], question)


if __name__ == "__main__":
    unittest.main()
