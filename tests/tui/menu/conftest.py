import pytest

from gmkit.devices.radio import PortInfo
from tests.tui.menu.rig import Laptop


@pytest.fixture(autouse=True)
def laptop(gmkit, tmp_path, monkeypatch):
    """An empty folder, and sockets that hold only what the test plugs in."""
    laptop = Laptop(gmkit)
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    monkeypatch.setattr("gmkit.app.menu.files.disks", lambda: laptop.sticks)
    monkeypatch.setattr("gmkit.app.menu.files.other_disks", lambda folder: laptop.sticks)
    for module in ("gmkit.app.menu.equipment", "gmkit.tui.menu.pages.settings"):
        monkeypatch.setattr(f"{module}.list_inputs", lambda: laptop.inputs)
        monkeypatch.setattr(
            f"{module}.list_ports", lambda: [PortInfo(name, "USB") for name in laptop.ports]
        )
    return laptop
