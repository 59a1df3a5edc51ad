import os

import pytest


@pytest.fixture(autouse=True)
def no_outside_settings(tmp_path, monkeypatch):
    """Neither the developer's token nor their database may reach a test."""
    for name in list(os.environ):
        if name.startswith(("DNI_", "DISCORD_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    monkeypatch.chdir(tmp_path)
