"""The command that adds one of handfoot's extras to this very installation."""

import re
import shlex
import subprocess
import sys
from importlib import metadata
from pathlib import Path


def command_to_add(extra: str) -> str:
    """It names the extra's own packages: a registry's "handfoot" would be somebody else's."""
    try:
        installed = metadata.distribution("handfoot")
    except metadata.PackageNotFoundError:  # `python -m bot`, in a clone.
        packages, installer = [f"{Path(__file__).parents[2]}[{extra}]"], ""
    else:
        marked = (line.partition(";") for line in installed.requires or ())
        wanted = rf"""extra == ['"]{extra}['"]"""
        packages = [name.strip() for name, _, marker in marked if re.search(wanted, marker)]
        installer = (installed.read_text("INSTALLER") or "").strip()

    environment = Path(sys.prefix)
    if (environment / "pipx_metadata.json").exists():
        tool = ["pipx", "inject", environment.name]
    elif installer == "uv":  # Its environments have no pip.
        tool = ["uv", "pip", "install", "--python", sys.executable]
    else:
        tool = [sys.executable, "-m", "pip", "install"]
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return join([*tool, *packages])
