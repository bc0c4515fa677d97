"""Our descriptions are valid CMSIS-SVD."""

import subprocess
import sys

from common import SVD, existing_or_skip

files = sorted(SVD.parent.glob("*.svd"))
subprocess.run(["xmllint", "--noout", "--schema", existing_or_skip(sys.argv[1]), *files], check=True)
