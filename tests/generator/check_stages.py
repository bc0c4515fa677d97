"""Each of the generator's stages includes only the model, itself and the stages that run before it."""

import re
import unittest
from pathlib import Path

GENERATOR = Path(__file__).resolve().parents[2] / "generator"
ORDER = ["model", "read", "resolve", "validate", "emit"]


def later_stages(stage, text):
    folders = re.findall(r'^\s*#\s*include\s*["<](?:\.\./)*(\w+)/', text, re.MULTILINE)
    return [folder for folder in folders if folder in ORDER[ORDER.index(stage) + 1:]]


class Stages(unittest.TestCase):
    def test_every_folder_has_its_place(self):
        self.assertCountEqual([path.name for path in GENERATOR.iterdir() if path.is_dir()], ORDER)

    def test_no_stage_includes_a_later_one(self):
        for stage in ORDER:
            for path in (GENERATOR / stage).rglob("*.*"):
                self.assertEqual(later_stages(stage, path.read_text(encoding="utf-8")), [], path)

    def test_a_reader_that_includes_an_emitter_is_found(self):
        text = '#include "model/device.hpp"\n#include "emit/names.hpp"\n#include "../validate/writes.hpp"\n'
        self.assertEqual(later_stages("read", text), ["emit", "validate"])


if __name__ == "__main__":
    unittest.main()
