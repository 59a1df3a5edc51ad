"""A private copy of the `bot` package, whose language folders a test may change."""

import os
import shutil
import subprocess
import sys
from textwrap import dedent

from tests.support.shell import ROOT, environment


class Installation:
    def __init__(self, folder, keeping):
        self.folder = folder
        self.locales = folder / "bot" / "locales"
        shutil.copytree(ROOT / "bot", folder / "bot")
        for language in self.locales.iterdir():
            if language.name not in keeping:
                shutil.rmtree(language)

    def write(self, name, text, encoding="utf-8"):
        file = self.locales / name
        file.parent.mkdir(exist_ok=True)
        file.write_text(dedent(text).lstrip("\n"), encoding=encoding)

    def declare(self, code, name, *locales):
        self.write(f"{code}/language.toml", f"name = {name!r}\nlocales = {list(locales)}\n")

    def run(self, module, *arguments):
        return subprocess.run(
            [sys.executable, "-m", module, *arguments],
            cwd=self.folder,
            env=environment(PYTHONPATH=f"{self.folder}{os.pathsep}{ROOT}", PYTHONUTF8=1),
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )
