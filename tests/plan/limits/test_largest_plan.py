"""The largest plan compiles with each compiler's default limits."""

from pathlib import Path

from support.toolchains import BARE_METAL, STRICT, run

for compiler in BARE_METAL.values():
    run(*compiler, *STRICT, "-fsyntax-only", Path(__file__).with_name("largest_plan.cpp"))
