"""The AM62L's description is valid CMSIS-SVD."""

import subprocess
import sys

from common import SVD, existing_or_skip

subprocess.run(["xmllint", "--noout", "--schema", existing_or_skip(sys.argv[1]), SVD], check=True)
