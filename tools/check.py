"""Run every check, with nothing but Python installed. One that fails does not stop the rest.

python tools/check.py [pytest arguments]
"""

import subprocess
import sys

import environment

# import-linter has no __main__.
_LINT_IMPORTS = "from importlinter.cli import lint_imports_command; lint_imports_command()"

_CHECKS = {
    "ruff check": ["-m", "ruff", "check"],
    "ruff format": ["-m", "ruff", "format", "--check"],
    "mypy": ["-m", "mypy"],
    "import-linter": ["-c", _LINT_IMPORTS],
    "pytest": ["-m", "pytest", "--quiet", "--numprocesses=auto", "--maxprocesses=8"],
}

environment.enter(environment.CHECK)
_CHECKS["pytest"] += sys.argv[1:]
failed = []
for name, command in _CHECKS.items():
    print("\n== " + name)
    sys.stdout.flush()
    command.insert(0, sys.executable)
    if subprocess.call(command, cwd=environment.ROOT):
        failed.append(name)
if failed:
    sys.exit("\nFailed: " + ", ".join(failed))
print("\nAll checks passed.")
