import os
import shutil
import subprocess
import sys
import sysconfig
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


@pytest.mark.parametrize("change", ["pyproject.toml", "checkout moved", "python gone", "another processor"])
def test_it_is_made_again_when_out_of_date(environment, calls, tmp_path_factory, monkeypatch, change):
    environment.prepare()
    if change == "pyproject.toml":
        (environment.project / change).write_text("two")
    elif change == "checkout moved":
        moved = shutil.copytree(environment.project, tmp_path_factory.mktemp("moved") / "ortus")
        environment = replace(environment, project=Path(moved))
    elif change == "another processor":
        monkeypatch.setattr(sysconfig, "get_platform", lambda: "win-other")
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


@pytest.mark.parametrize(("system", "advice"), [("win-arm64", "not the ARM64 one"), ("win32", "64-bit proc")])
def test_with_no_wheel_nothing_is_compiled_and_the_way_out_is_named(environment, monkeypatch, system, advice):
    commands = []
    monkeypatch.setattr(subprocess, "call", lambda command, **_: commands.append(command) or "pip" in command)
    monkeypatch.setattr(sysconfig, "get_platform", lambda: system)
    with pytest.raises(SystemExit, match=advice):
        environment.prepare()
    assert "--only-binary=:all:" in commands[-1]


def test_any_python_of_the_environment_finds_the_checkout_with_no_pth_file(tmp_path, monkeypatch):
    package = tmp_path / "Álvaro's 船" / "game"
    package.mkdir(parents=True)
    (package / "__init__.py").write_text("NAME = 'real'")
    (package / "__main__.py").write_text("import game; print(game.NAME, ascii(game.__file__))")
    (package.parent / "pyproject.toml").touch()
    environment = venvs.Environment(package.parent, ".venv-test", ".")

    def install(self):
        subprocess.run([sys.executable, "-m", "venv", "--without-pip", self.folder], check=True)
        (self.libraries / "_editable_impl_ortus_wargame.pth").write_bytes(bytes(self.project))

    monkeypatch.setattr(venvs.Environment, "_create", lambda _: None)
    monkeypatch.setattr(venvs.Environment, "_install", install)
    environment.prepare()
    assert not list(environment.libraries.glob("*.pth"))
    said = subprocess.check_output([environment.python, "-I", "-m", "game"], cwd=tmp_path, text=True)
    assert said == f"real {os.fspath(package / '__init__.py')!a}\n"
