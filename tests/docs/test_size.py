"""The manual stays short enough to read, and so does each file of the library."""

import unittest

from support.toolchains import INCLUDE

ROOT = INCLUDE.parent
PAGES = list(ROOT.glob("docs/**/*.md"))
README = (ROOT / "README.md").read_text(encoding="utf-8")


def lines_in(path):
    return len(path.read_text(encoding="utf-8").splitlines())


def hand_written(folder):
    return [path for path in folder.rglob("*.[ch]*") if path.is_file() and not {"generated", "cores"} & set(path.relative_to(ROOT).parts)]


class Size(unittest.TestCase):
    def test_the_manual(self):
        self.assertIn(len(PAGES), range(1, 25))
        self.assertLessEqual(sum(len(page.read_text(encoding="utf-8").split()) for page in PAGES) + len(README.split()), 38_000)

    def test_the_readme_is_short_and_leads_to_every_page(self):
        self.assertLessEqual(len(README.splitlines()), 110)
        self.assertEqual([page.name for page in PAGES if f"]({page.relative_to(ROOT)}" not in README], [])

    def test_no_source_file_passes_350_lines(self):
        files = [path for folder in ("include", "generator", "tools") for path in hand_written(ROOT / folder)]
        self.assertGreater(len(files), 100)
        self.assertEqual([path for path in files if lines_in(path) > 350], [])

    def test_no_layer_of_measuring_passes_2500_lines(self):
        for name in ("plan", "plan_text", "reading", "results", "source", "perf", "measure", "call_tree", "profile", "sample", "report"):
            self.assertIn(sum(map(lines_in, hand_written(INCLUDE / "pmu" / name))), range(1, 2501), name)


if __name__ == "__main__":
    unittest.main()
