"""The time and peak memory of pmu-samples on large logs. usage: samples.py PROGRAM ELF

ELF is examples/profile.cpp's. Every stack in the logs is distinct, which is the worst case.
"""

import os
import random
import subprocess
import sys
import tempfile
import zlib
from pathlib import Path

CODE = range(0x40100000, 0x40103000, 4)


def write_log(path: Path, megabytes: int, depth: int) -> None:
    chance = random.Random(1)
    addresses = [b"%x" % address for address in CODE]
    with path.open("wb") as log:
        while log.tell() < megabytes * 10**6:
            for body in (*(b"stack 1 " + b" ".join(chance.choices(addresses, k=depth)) for _ in range(512)), b"end 200 0 3e5"):
                log.write(b"@pmu %s *%08x\n" % (body, zlib.crc32(body)))


def measure(*command: object) -> str:
    with subprocess.Popen([*map(str, command)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, command
    return f"{usage.ru_utime + usage.ru_stime:.1f} s, {usage.ru_maxrss * 1024 / 10**6:.0f} MB"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        log = Path(folder, "serial.log")
        for depth in (10, 3):
            for megabytes in (10, 100):
                write_log(log, megabytes, depth)
                runs = ((), ("--folded",), ("--pprof", Path(folder, "profile.pb")))
                print(f"| {megabytes} MB, {depth} addresses a stack |", *(f"{measure(*sys.argv[1:], log, *more)} |" for more in runs))


if __name__ == "__main__":
    main()
