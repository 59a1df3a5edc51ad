"""What every fork starts with. The clocks come first, so that no module keeps hold of the real ones."""

import gc
import importlib

from tests.support.loopback import follower

follower.make_clocks_movable()
for module in ("bot.cli.run", "bot.cli.connection", "bot.cli.verify", "cogs.commands"):
    importlib.import_module(module)


def _prepare_the_art():
    from bot.i18n import labels, languages
    from bot.tables.renderer import draw_table
    from data.places import Layout
    from tests.support.situations import table

    for language in languages.for_cards():
        draw_table(table("cat cat cat cat"), labels.picture_labels(language), Layout.COMPACT)


def _compile_the_catalogues():
    from bot.courses import library
    from bot.i18n import catalogue, languages

    for bundle in map(catalogue.bundle, languages.for_messages()):
        for name in list(bundle._messages):
            bundle.get_message(name)
    library.build_all()


_prepare_the_art()
_compile_the_catalogues()
gc.freeze()
