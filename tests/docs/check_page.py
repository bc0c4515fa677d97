"""Keeps a page of the manual true. usage: check_page.py PAGE RUNTIME_OBJECT...

Its ```cpp blocks make one source file, which must compile for bare metal, or for a Cortex-R5 if it
has the line `// target: arm32`. With a `main` it runs on the host, and with a `virt::main` under
QEMU. An ```output block is exactly what it prints. A block with a line `// error: Sentence.` must
fail with that sentence instead. An ```asm block is GCC's code for the last function before it.
A ```c block must compile alone, and a ```c++ block must be part of a file in examples/.
After a line `// target: cortex-m` the target is a Cortex-M3, and the ```c blocks make a second source
file. If either file has an `int run(`, the two run on QEMU's MPS2 board.
On the host, each `bool test_...()` is called too, and must return true.
After a line `<!-- program -->`, the blocks begin another program.
Links must lead to a file, and to a heading in it if they name one.
"""

import os
import re
import sys
import tempfile
from pathlib import Path

from support.disassembly import compile_and_disassemble
from support.toolchains import ARM32, BARE_METAL, HOST, INCLUDE, STRICT, attempt, run

FROM_INPUT = ("-xc++", "-")
EXAMPLES = INCLUDE.parent / "examples"
FLAGS = (*STRICT, f"-I{EXAMPLES}")
CORTEX_M = "// target: cortex-m"


def compilers_for(source: str) -> list[list[str]]:
    if "// target: arm32" in source:
        return [[*command, "-mcpu=cortex-r5"] for command in ARM32.values()]
    if CORTEX_M in source:
        return [[*command, "-mcpu=cortex-m3", "-mthumb"] for command in ARM32.values()]
    return list(BARE_METAL.values())


def check_refusal(source: str, sentence: str) -> None:
    for compiler in compilers_for(source):
        errors = attempt(*compiler, "-fsyntax-only", *FROM_INPUT, source=source).stderr
        assert re.search(f"error: .*{re.escape(sentence)}", errors), f"{sentence}\n{errors}"


def check_listing(source: str, listing: str) -> None:
    function = re.findall(r"^\S.* (\w+)\(.*\) \{", source, re.MULTILINE)[-1]
    code = [str(line) for line in compile_and_disassemble("gcc", source, "-O2")[function]]
    assert code == listing.splitlines(), "\n".join(code)


def check_c(source: str) -> None:
    for program, *flags in BARE_METAL.values():
        target = [flag for flag in flags if flag.startswith(("--target", "-I"))]
        run(program, *target, *STRICT, f"-I{EXAMPLES}/tf_a/stand_in", "-xc", "-std=c99", "-c", "-", "-o", os.devnull, source=source)


def check_quotation(block: str) -> None:
    files = (path for path in EXAMPLES.rglob("*") if path.is_file())
    assert any(block.encode() in path.read_bytes() for path in files), f"no example has:\n{block}"


def check_link(page: Path, link: str) -> None:
    name, _, anchor = link.partition("#")
    target = page.parent / name if name else page
    assert target.exists(), f"broken link: {link}"
    if anchor:
        headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
        anchors = [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]
        assert anchor in anchors, f"no such heading: {link}"


def calls_to_tests(source: str) -> str:
    tests = re.findall(r"^bool (test_\w+)\(\)", source, re.MULTILINE)
    return "".join(f'#include <cassert>\nbool ran_{test} = (assert({test}()), true);\n' for test in tests)


def check_links(page: Path) -> None:
    for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", page.read_text(encoding="utf-8")):
        check_link(page, link)


def blocks_in(text: str) -> list[tuple[str, str]]:
    """Each fenced block's language and text."""
    return re.findall(r"^```(\S*)\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)


def build_and_run(source: str, runtime: list[str]) -> str:
    """What the page's program prints, or nothing if it has no `main`."""
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "program")
        if "int main(" in source:
            source += calls_to_tests(source)
            libraries = ["-lbenchmark"] if "<benchmark/" in source else []
            run(*HOST["gcc"], *FLAGS, *FROM_INPUT, *libraries, "-o", program, source=source)
            return run(program)
        if "int virt::main(" in source:
            if "clang" in BARE_METAL:
                run(*BARE_METAL["clang"], *FLAGS, "-fsyntax-only", *FROM_INPUT, source=source)
            link = ("-nostdlib", "-static", "-no-pie", "-Wl,--build-id=none", "-T", EXAMPLES / "virt/image.ld")
            run(*BARE_METAL["gcc"], *FLAGS, "-O2", *runtime, *FROM_INPUT, *link, "-o", program, source=source)
            return run(EXAMPLES / "virt/run", program)
    for compiler in compilers_for(source):
        run(*compiler, *FLAGS, "-c", *FROM_INPUT, "-o", os.devnull, source=source)
    return ""


def run_on_cortex_m(source: str, c_source: str, runtime: list[str]) -> str:
    """What GCC's build prints, or nothing if it has no `run`."""
    with tempfile.TemporaryDirectory() as folder:
        cpp_object, c_object, program = (Path(folder, name) for name in ("cpp.o", "c.o", "program"))
        gcc, *others = compilers_for(source)
        for compiler, action in [*((other, "-fsyntax-only") for other in others), (gcc, "-c")]:
            run(*compiler, *FLAGS, "-Os", action, *FROM_INPUT, "-o", cpp_object, source=source)
            for_c = [flag for flag in compiler if flag not in ("-std=c++17", "-fno-rtti", "-fno-threadsafe-statics")]
            run(*for_c, *FLAGS, "-Os", action, "-xc", "-std=c99", "-", "-o", c_object, source=c_source or "extern int none;\n")
        if "int run(" not in source + c_source:
            return ""
        run(*gcc, cpp_object, c_object, *runtime, "-nostdlib", "-lgcc", "-T", EXAMPLES / "mps2/image.ld", "-o", program)
        return run(EXAMPLES / "mps2/run", program)


def check_program(text: str, runtime: list[str]) -> None:
    source = c_source = shown = ""
    for language, block in blocks_in(text):
        if language == "asm":
            check_listing(source, block)
        elif language == "c" and CORTEX_M in source:
            c_source += block
        elif language == "c":
            check_c(block)
        elif language == "c++":
            check_quotation(block)
        elif language == "output":
            shown += block
        elif language == "cpp" and (error := re.search(r"^// error: (.*)", block, re.MULTILINE)):
            check_refusal(source + block, error[1])
        elif language == "cpp":
            source += block
    mps2 = [file for file in runtime if Path(file).name.startswith("mps2-")]
    if CORTEX_M in source:
        printed = run_on_cortex_m(source, c_source, mps2)
    else:
        printed = build_and_run(source, [file for file in runtime if file not in mps2]) if source else ""
    assert not shown or printed == shown, f"the program prints:\n{printed}"


def main(page: Path, runtime: list[str]) -> None:
    for program in page.read_text(encoding="utf-8").split("<!-- program -->"):
        check_program(program, runtime)
    check_links(page)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
