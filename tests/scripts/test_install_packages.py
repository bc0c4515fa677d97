"""Runs scripts/install-packages with only mock tools on the PATH, so that nothing is installed."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

SCRIPT = Path(__file__).resolve().parents[2] / "scripts" / "install-packages"
NOBODY = 65534

APT = {
    "apt-get": 'echo "ran apt-get $*"',
    "apt-cache": "echo 'Candidate: 1'",
    "dpkg": "echo amd64",
    "dpkg-query": '[ "$4" = "$MISSING" ] || echo installed',
}
SUDO = {"sudo": 'echo "ran sudo"; exec "$@"'}
UPDATE = "ran apt-get update -qq"
INSTALL = "ran apt-get install -qq --no-install-recommends cpio"


def install(tools, missing="cpio", as_root=False):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        folder.chmod(0o755)
        (folder / "env").symlink_to(shutil.which("env"))
        for tool, body in tools.items():
            (folder / tool).write_text(f"#!/bin/sh\n{body}\n")
            (folder / tool).chmod(0o755)
        # As text, since another user may be unable to read the checkout.
        return subprocess.run(
            [shutil.which("bash"), "-c", SCRIPT.read_text(), SCRIPT.name],
            env={"PATH": name, "MISSING": missing},
            cwd=folder,
            user=NOBODY if os.geteuid() == 0 and not as_root else None,
            capture_output=True,
            text=True,
            check=False,
        )


class InstallPackages(unittest.TestCase):
    def check_installs(self, result, calls):
        self.assertEqual(result.returncode, 0, result.stderr)
        lines = result.stdout.splitlines()
        self.assertIn("packages are missing", lines[0])
        self.assertEqual([line for line in lines if line.startswith("ran ")], calls)
        self.assertLess(lines.index("Installing: cpio"), lines.index(INSTALL))

    def test_nothing_is_done_when_nothing_is_missing(self):
        result = install(APT | SUDO, missing="")
        self.assertEqual((result.returncode, result.stdout), (0, ""))

    def test_a_user_is_told_first_and_installs_with_sudo(self):
        self.check_installs(install(APT | SUDO), ["ran sudo", UPDATE, "ran sudo", INSTALL])

    @unittest.skipUnless(os.geteuid() == 0, "needs root")
    def test_root_needs_no_sudo(self):
        self.check_installs(install(APT, as_root=True), [UPDATE, INSTALL])

    def test_without_sudo_the_missing_packages_are_named(self):
        result = install(APT)
        self.assertEqual((result.returncode, result.stdout), (1, ""))
        self.assertRegex(result.stderr, "no sudo.* as root to install: cpio\n")

    def test_without_apt_the_packages_are_named(self):
        result = install({})
        self.assertEqual(result.returncode, 0, result.stderr)
        self.assertRegex(result.stdout, "no apt.*\n.*cmake.*qemu-system-arm.*clang")


if __name__ == "__main__":
    unittest.main()
