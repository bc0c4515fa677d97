"""Does what the tutorial says, in a folder that has only a link to our scripts.

usage: follow_tutorial.py PAGE

A ```cpp block is a file, which its first line names. A ```diff block changes the last
file. An ```output block is exactly what the last ```sh block prints when it is run again. At an
```error block those commands must fail instead, with that error and no other.
"""

import re
import sys
import tempfile
from pathlib import Path

from check_page import blocks_in, check_links
from support.toolchains import INCLUDE, attempt


def edit(file: Path, diff: str) -> None:
    old, new = ("".join(re.findall(f"^[{sign}](.*\n)", diff, re.MULTILINE)) for sign in "-+")
    text = file.read_text(encoding="utf-8")
    assert text.count(old) == 1, f"{file.name} must have this once:\n{old}"
    file.write_text(text.replace(old, new), encoding="utf-8")


def check_commands(folder: Path, commands: str, kind: str, shown: str) -> None:
    # The empty input keeps QEMU from taking over the terminal.
    result = attempt("timeout", "120", "env", "-C", folder, "sh", "-ec", commands, source="")
    printed = f"the commands print:\n{result.stdout}{result.stderr}"
    if kind == "output":
        assert (result.returncode, result.stdout, result.stderr) == (0, shown, ""), printed
    else:
        errors = re.findall(r"error: .*\n", result.stderr)
        assert result.returncode != 0 and errors == [shown], printed


def follow(page: Path, folder: Path) -> None:
    file, commands, checked = folder, "", set()
    for language, block in blocks_in(page.read_text(encoding="utf-8")):
        if language == "cpp":
            file = folder / block.splitlines()[0].removeprefix("// ")
            file.write_text(block, encoding="utf-8")
        elif language == "diff":
            edit(file, block)
        elif language == "sh":
            commands = block
        else:
            check_commands(folder, commands, language, block)
            checked.add(language)
    assert checked == {"output", "error"}, f"the page shows these kinds of result: {checked}"


def main(page: Path) -> None:
    check_links(page)
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "scripts").symlink_to(INCLUDE.parent / "scripts")
        follow(page, Path(folder))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
