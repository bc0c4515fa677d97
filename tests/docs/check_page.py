"""Keeps a page of the manual true.

Its ```cpp blocks make one source file, which must compile for bare metal, or run on the host if it
has a `main`. A block with a line `// error: Sentence.` must fail with that sentence instead. An
```asm block is GCC's code for the last function before it. A ```c block must compile alone.
A page with the line `// target: arm32` is compiled for a Cortex-R5.
A ```c++ block quotes an example, whose own test compares the two. Links to files must lead somewhere.
"""

import os
import re
import sys
import tempfile
from pathlib import Path

from support.disassembly import compile_and_disassemble
from support.toolchains import ARM32, BARE_METAL, HOST, INCLUDE, STRICT, attempt, run

FROM_INPUT = ("-xc++", "-")


def compilers_for(source: str) -> list[list[str]]:
    if "// target: arm32" in source:
        return [[*command, "-mcpu=cortex-r5"] for command in ARM32.values()]
    return list(BARE_METAL.values())


def check_refusal(source: str, sentence: str) -> None:
    for compiler in compilers_for(source):
        errors = attempt(*compiler, "-fsyntax-only", *FROM_INPUT, source=source).stderr
        assert re.search(f"error: .*{re.escape(sentence)}", errors), f"{sentence}\n{errors}"


def check_listing(source: str, listing: str) -> None:
    function = re.findall(r"^\S.* (\w+)\(.*\) \{", source, re.MULTILINE)[-1]
    code = [str(line) for line in compile_and_disassemble("gcc", source, "-O2")[function]]
    assert code == listing.splitlines(), "\n".join(code)


def check_program(source: str) -> None:
    if "int main(" not in source:
        for compiler in compilers_for(source):
            run(*compiler, *STRICT, f"-I{INCLUDE.parent}/examples", "-c", *FROM_INPUT, "-o", os.devnull, source=source)
        return
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "snippet")
        libraries = ["-lbenchmark"] if "<benchmark/" in source else []
        run(*HOST["gcc"], *STRICT, f"-I{INCLUDE.parent}/examples", *FROM_INPUT, *libraries, "-o", program, source=source)
        run(program)


def main(page: Path) -> None:
    text = page.read_text(encoding="utf-8")
    source = ""
    for language, block in re.findall(r"^```(\S*)\n(.*?)^```$", text, re.MULTILINE | re.DOTALL):
        if language == "asm":
            check_listing(source, block)
        elif language == "c":
            for program, *flags in BARE_METAL.values():
                target = [flag for flag in flags if flag.startswith(("--target", "-I"))]
                run(program, *target, *STRICT, "-xc", "-std=c99", "-c", "-", "-o", os.devnull, source=block)
        elif language == "cpp" and (error := re.search(r"^// error: (.*)", block, re.MULTILINE)):
            check_refusal(source + block, error[1])
        elif language == "cpp":
            source += block
    if source:
        check_program(source)
    for link in re.findall(r"\]\((?!https?:)([^)#\s]+)[^)\s]*\)", text):
        assert (page.parent / link).exists(), f"broken link: {link}"


if __name__ == "__main__":
    main(Path(sys.argv[1]))
