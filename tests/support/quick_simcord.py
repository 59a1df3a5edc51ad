"""simcord, with the costs taken out that test nothing of ours."""

import pickle
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace
from unittest import mock

import simcord
from discord import app_commands

from bot.i18n import catalogue, languages

_translate_group = app_commands.Group.get_translated_payload
_translated_groups = {}


class Env(simcord.Env):
    async def _settle_internal(self, **arguments):
        # simcord looks only every 50 ms whether a task that was busy now waits for the clock.
        await super()._settle_internal(**arguments | {"idle": 0.003})


def _copy(payload):
    return pickle.loads(pickle.dumps(payload))


async def _translated_once(group, tree, translator):
    """Translating `/dni` is most of a start, and gives the same until the catalogues are read anew."""
    key = (str(group.to_dict(tree)), *map(catalogue.bundle, languages.served().values()))
    if key not in _translated_groups:
        _translated_groups[key] = await _translate_group(group, tree, translator)
    return _copy(_translated_groups[key])


@contextmanager
def shortcuts():
    replacements = {
        "discord.app_commands.Group.get_translated_payload": _translated_once,
        # simcord copies every payload several times, and `deepcopy` is slow.
        "simcord.components.deepcopy": _copy,
        "simcord.results.deepcopy": _copy,
        "simcord.gateway.copy": SimpleNamespace(deepcopy=_copy),
        "simcord.http.router.copy": SimpleNamespace(deepcopy=_copy),
    }
    with ExitStack() as patches:
        for name, replacement in replacements.items():
            patches.enter_context(mock.patch(name, replacement))
        yield
