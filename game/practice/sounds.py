"""How a phrase is said: its IPA, and that IPA respelt for the readers of one language."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from game.practice.spelling import normal

STRESS = "ˈ"
_SYLLABLE = re.compile(r"[ˈˌ]?[^ˈˌ.]+")
_NASAL = "\u0303"  # it makes another vowel, so no run may end just before it
_EDGE = "|"  # in a table of sounds: where a syllable begins or ends


class UnknownSoundError(LookupError):
    """A word has no IPA, or a sound has no respelling. Its argument is that word or sound."""


def transcribe(text: str, pronunciation: Mapping[str, str]) -> str:
    """The longest runs of words win, so that a course can say how words change beside each other."""
    words, parts = [word for word in map(normal, text.split()) if word], []
    while words:
        runs = (length for length in range(len(words), 0, -1) if " ".join(words[:length]) in pronunciation)
        if not (length := next(runs, 0)):
            raise UnknownSoundError(words[0])
        parts.append(pronunciation[" ".join(words[:length])])
        del words[:length]
    return " ".join(parts)


@dataclass(frozen=True, eq=False)
class Respelling:
    """Letters for each sound or run of sounds. The longest run wins, and the stress is in capitals."""

    letters: Mapping[str, str]
    key: Mapping[str, str] = field(default_factory=dict)  # how to say the letters that are foreign

    @cached_property
    def _runs(self) -> re.Pattern[str]:
        runs = sorted(self.letters, key=lambda run: (len(run.strip(_EDGE)), len(run)), reverse=True)
        return re.compile("|".join([*(f"{re.escape(run)}(?!{_NASAL})" for run in runs), "."]))

    def of(self, ipa: str) -> str:
        return " ".join("-".join(map(self._syllable, _SYLLABLE.findall(word))) for word in ipa.split())

    def key_to(self, respelt: str) -> str:
        """The entries of the key that a respelt text needs."""
        return " · ".join(f"{mark} = {said}" for mark, said in self.key.items() if mark in respelt.lower())

    def _syllable(self, syllable: str) -> str:
        sounds = syllable.lstrip("ˈˌ")
        written = ""
        for run in self._runs.findall(f"{_EDGE}{sounds}{_EDGE}"):
            if run not in self.letters and run != _EDGE:
                raise UnknownSoundError(run)
            written += self.letters.get(run, "")
        return written.upper() if syllable.startswith(STRESS) else written
