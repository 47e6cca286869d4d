import shutil
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import pytest
from environment import ROOT, venvs


@pytest.fixture
def environment(tmp_path):
    (tmp_path / "pyproject.toml").write_text("one")
    return venvs.Environment(tmp_path, ".venv-test", ".")


@pytest.fixture
def calls(monkeypatch):
    """Stands in for `python -m venv` and `python -m pip`, and lists which of them ran."""
    ran = []

    def call(command, cwd, **_):
        ran.append(command[2])
        python = venvs.Environment(cwd, ".venv-test", ".").python
        python.parent.mkdir(parents=True, exist_ok=True)
        python.touch()
        return int(command[2] == "pip" and (cwd / "offline").exists())

    monkeypatch.setattr(subprocess, "call", call)
    return ran


def test_it_is_installed_once(environment, calls):
    environment.prepare()
    environment.prepare()
    assert calls == ["venv", "pip"]


@pytest.mark.parametrize("change", ["pyproject.toml", "checkout moved", "python gone"])
def test_it_is_made_again_when_out_of_date(environment, calls, tmp_path_factory, change):
    environment.prepare()
    if change == "pyproject.toml":
        (environment.project / change).write_text("two")
    elif change == "checkout moved":
        moved = shutil.copytree(environment.project, tmp_path_factory.mktemp("moved") / "ortus")
        environment = replace(environment, project=Path(moved))
    else:
        environment.python.unlink()
    environment.prepare()
    assert calls == ["venv", "pip"] * 2


def test_an_install_that_did_not_finish_is_made_again(environment, calls):
    (environment.project / "offline").touch()
    with pytest.raises(SystemExit, match="could not be installed"):
        environment.prepare()
    (environment.project / "offline").unlink()
    environment.prepare()
    assert calls == ["venv", "pip"] * 2


def test_the_environment_that_is_running_is_updated_in_place(environment, calls, monkeypatch):
    monkeypatch.setattr(sys, "prefix", str(environment.folder))
    venvs.enter(environment)
    assert calls == ["pip"]


@pytest.mark.parametrize("module", ["venv", "ensurepip"])
def test_a_missing_module_is_explained(environment, calls, monkeypatch, module):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(SystemExit, match=r"apt install python3\.\d+-venv"):
        environment.prepare()
    assert calls == []


def test_an_old_python_is_told_what_is_needed():
    code = "import sys; sys.hexversion = 0x030A0DF0; import environment"
    result = subprocess.run([sys.executable, "-c", code], cwd=ROOT / "tools", capture_output=True, text=True)
    assert result.returncode == 1
    assert result.stderr.startswith("Ortus needs Python 3.11 or newer")


def test_a_script_runs_again_inside_with_its_arguments_folder_and_exit_code(environment, tmp_path):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", environment.folder], check=True)
    (environment.folder / "installed.sha256").write_bytes(environment._fingerprint())
    (tmp_path / "a script.py").write_text(
        f"import pathlib, sys; sys.path.append({str(ROOT / 'tools')!a})\n"
        "from environment.venvs import Environment, enter\n"
        "enter(Environment(pathlib.Path.cwd(), '.venv-test', '.'))\n"
        "print(pathlib.Path(sys.prefix).name, sys.argv[1:]); sys.exit(7)"
    )
    command = [sys.executable, "a script.py", "d8 elite"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (result.returncode, result.stdout) == (7, ".venv-test ['d8 elite']\n")
