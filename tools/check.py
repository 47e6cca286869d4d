"""Run every check, with nothing but Python installed. One that fails does not stop the rest.

python tools/check.py [--quick] [pytest arguments]
"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import environment

# import-linter has no __main__.
_LINT_IMPORTS = "from importlinter.cli import lint_imports_command; lint_imports_command()"

_CHECKS = {
    "ruff check": ["-m", "ruff", "check"],
    "ruff format": ["-m", "ruff", "format", "--check"],
    "mypy": ["-m", "mypy"],
    "import-linter": ["-c", _LINT_IMPORTS],
}
_PYTEST = ["-m", "pytest", "--quiet", "--numprocesses=auto", "--maxprocesses=8", "--dist=loadgroup"]


def _run_quietly(name: str) -> "subprocess.CompletedProcess[bytes]":
    command = [sys.executable, *_CHECKS[name]]
    return subprocess.run(command, cwd=environment.ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


environment.enter(environment.CHECK)
# Many tests start a new Python, and each would otherwise compile the game again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# The others use one core, so they run beside the tests.
with ThreadPoolExecutor(1) as pool:
    results = pool.map(_run_quietly, _CHECKS)
    print("== pytest", flush=True)
    failed = (
        ["pytest"] if subprocess.call([sys.executable, *_PYTEST, *sys.argv[1:]], cwd=environment.ROOT) else []
    )
    for name, result in zip(_CHECKS, results, strict=True):
        print("\n== " + name, flush=True)
        sys.stdout.buffer.write(result.stdout)
        if result.returncode:
            failed.append(name)
if failed:
    sys.exit("\nFailed: " + ", ".join(failed))
print("\nAll checks passed.")
