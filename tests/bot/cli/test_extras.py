import shlex
import sys
import tomllib
from importlib import metadata
from pathlib import Path

import pytest

from bot.cli import demo

ROOT = Path(__file__).parents[3]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
EXTRA = PROJECT["optional-dependencies"]["demo"]
PYTHON = "/my games/bin/python"


@pytest.fixture
def offered(handfoot, monkeypatch, tmp_path):
    """The command that `handfoot demo` prints where the extra is missing."""
    monkeypatch.setattr(demo, "find_spec", lambda _: None)
    monkeypatch.setattr(sys, "executable", PYTHON)
    monkeypatch.setattr(sys, "prefix", str(tmp_path / "handfoot"))
    Path(sys.prefix).mkdir()

    def offered():
        result = handfoot("demo")
        assert result.exit_code == 2
        return shlex.split(result.stderr.splitlines()[-1])

    return offered


@pytest.mark.parametrize(
    ("installer", "tool"),
    [
        ("pip", [PYTHON, "-m", "pip", "install"]),
        ("uv", ["uv", "pip", "install", "--python", PYTHON]),
        ("pipx", ["pipx", "inject", "handfoot"]),
    ],
)
def test_the_command_suits_the_installer_and_fetches_only_the_extra(
    offered, monkeypatch, installer, tool
):
    installed = Path("handfoot-0.1.0.dist-info")
    installed.mkdir()
    (installed / "METADATA").write_text(metadata.distribution("handfoot").read_text("METADATA"))
    (installed / "INSTALLER").write_text("uv" if installer == "uv" else "pip\n")
    if installer == "pipx":
        Path(sys.prefix, "pipx_metadata.json").touch()
    monkeypatch.setattr(metadata, "distribution", lambda _: metadata.Distribution.at(installed))
    assert offered() == [*tool, *EXTRA]


def test_a_clone_that_was_never_installed_is_named_by_its_path(offered, monkeypatch):
    def missing(name):
        raise metadata.PackageNotFoundError(name)

    monkeypatch.setattr(metadata, "distribution", missing)
    assert offered() == [PYTHON, "-m", "pip", "install", f"{ROOT}[demo]"]
