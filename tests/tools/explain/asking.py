"""Runs the pmu-explain that the command line names."""

import json
import shlex
import sys
import unittest

from support.toolchains import attempt, run

PROGRAM = sys.argv.pop(1)


def ask(question):
    return json.loads(run(PROGRAM, "--json", *shlex.split(question), source=""))


def ask_dump(text, options=""):
    return json.loads(run(PROGRAM, "--json", *shlex.split(options), source=text))


def ask_each(lines):
    """The answers to many questions about values, from one start of the program."""
    answer = ask_dump("\n".join(lines))
    assert len(answer["explanations"]) == len(lines)
    return answer["explanations"]


def value_for(question):
    return int(ask(question)["registers"][0]["value"], 16)


class Case(unittest.TestCase):
    def refuses(self, question, cause, dump=""):
        result = attempt(PROGRAM, *shlex.split(question), source=dump)
        self.assertEqual((result.returncode, result.stdout, result.stderr.count("\n")), (1, "", 1), question)
        self.assertIn(cause, result.stderr, question)
