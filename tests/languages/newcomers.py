"""Plays in two made-up languages and prints what it saw. Run it in a process that has their folders."""

import asyncio
import json
from pathlib import Path

from tests.support.server import all_text, running_server


async def main():
    async with running_server(Path("dni.db")) as server:
        [commands] = [request.json for request in server.env.http_requests if request.method == "PUT"]
        host = server.people[0]
        server.locales[host.id] = "fi"
        room = await server.room().open(cards="qaa", mode="quiz")
        lobby, options_page = room.last, (await room.press(host, "setup")).prompt
        await room.press(host, "begin")
        await room.move()
        question, options = room.last, room.game.table.options
        await room.move()
        turns = room.turns

        await room.slash(server.manager, "dni settings", language="qab", cards="qaa")
        later = await server.room().open()
        seen = {
            "commands": commands,
            "lobby": [
                child.to_dict()
                for row in lobby.components + options_page.components
                for child in row.children
            ],
            "languages": [options.language, options.cards],
            "question": all_text(question),
            "turns": turns,
            "by default": [later.game.table.options.language, later.game.table.options.cards],
        }
    print(json.dumps(seen))


if __name__ == "__main__":
    asyncio.run(main())
