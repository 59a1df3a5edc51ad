"""Each language plays, with another's cards, and its longest messages stay within Discord's limits."""

from bot.i18n import folders, languages
from bot.i18n.catalogue import say
from game.match import Mode
from tests.support.server import all_text, running_server


async def test_each_language_asks_about_another_and_explains_every_mode(tmp_path):
    printed = languages.for_cards()
    async with running_server(tmp_path / "dni.db") as server:
        for number, language in enumerate(languages.for_messages(), start=1):
            cards = printed[number % len(printed)]
            await server.wait(600)
            room = await server.room().begin(mode="riddles", language=language, cards=cards, turn_seconds=0)
            await room.move()
            card = f"card-{room.game.table.match.draw.cards[0].key}"
            assert say(cards, card) in all_text(room.last)
            await room.move(right=False)
            assert say(language, card).lower() in all_text(room.last).lower()

            server.locales[server.manager.id] = next(map(str, folders.declared()[language].locales), "en-US")
            empty = server.room()
            for mode in Mode:
                await server.wait(60)
                await empty.slash(server.manager, "dni settings", mode=mode, language=language, cards=cards)
                rules = (await empty.slash(server.manager, "dni rules")).prompt
                assert rules.attachments and len(rules.content) <= 2000
