"""People are shown by name wherever nobody is notified, and a name is only ever text."""

import re

import pytest

from cogs.messages.finishing import plain_text
from tests.support.server import all_text

NICKNAMES = ["@everyone", "<@&1>", "__x__", "[a](https://example.org)", "`` `", "🎲🎲", "שלום", "Ｗ" * 32]


def mentioned(message):
    return sorted({int(user) for user in re.findall(r"<@(\d+)>", all_text(message))})


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("Two words", "Two words"),
        ("@everyone", "@\u200beveryone"),
        ("<@&1>", "\\<@\u200b&1\\>"),
        ("__x__ *y* ~~z~~ ||w||", r"\_\_x\_\_ \*y\* \~\~z\~\~ \|\|w\|\|"),
        ("[a](https://b.org)", r"\[a\](https\://b.org)"),
        ("discord.gg/abc", "discord.\u200bgg/abc"),
        ("`` `\\", r"\`\` \`\\"),
        ("# big", r"\# big"),
        ("שלום", "\u2068שלום\u2069"),
        ("a\u202eb\nc\u2069", "abc"),
    ],
)
def test_a_name_is_plain_text(name, shown):
    assert plain_text(name) == shown


@pytest.mark.parametrize("nicknames", [NICKNAMES[:4], NICKNAMES[4:]])
async def test_odd_names_notify_nobody_and_stay_out_of_records(server, room, nicknames):
    server.people[:] = [server.member(f"odd{number}", nick=nick) for number, nick in enumerate(nicknames)]
    await room.begin(4)
    for _ in range(4):
        mover = nicknames[server.people.index(room.actor)]
        [board] = (await room.move()).public
        assert plain_text(mover) in board.content
        assert mentioned(board) == room.notified(board) == [room.actor.id]
        assert not board.mention_everyone
        assert all(file.description.isprintable() for file in board.attachments)
    assert not any(nick in str(server.records()) for nick in nicknames)


async def test_only_the_player_who_must_act_is_ever_a_mention(server, room):
    await room.begin(3, mode="quiz")
    for _ in range(6):
        await room.move(right=False)
    await server.restart()
    await server.wait(120)
    assert [user for message in room.messages for user in mentioned(message)] == [room.actor.id]
    assert mentioned((await room.slash(room.waiting(), "roll")).prompt) == []


async def test_a_name_follows_its_owners_interactions_and_goes_when_they_are_forgotten(server, room):
    await room.begin()
    renamed = room.waiting()
    server.env.backend.get_member(server.guild.id, renamed.id).nick = "Renamed"
    await room.slash(renamed, "dni rules")
    await server.restart()
    await room.confirm(server.moderator, "dni reset")
    assert "Renamed" in room.last.content
    await room.confirm(renamed, "dni forget")
    assert "Renamed" not in server.dump()


async def test_a_message_never_has_both_a_stored_name_and_a_mention_that_may_show_a_newer_one(server, room):
    await room.begin(4, mode="rivals")
    await room.skip_until(lambda t: t.match.last.taken and t.match.last.taken.rival is t.match.player)
    renamed = room.actor
    server.env.backend.get_member(server.guild.id, renamed.id).nick = "Renamed"
    [board] = (await room.slash(server.people[4], "dni board")).public
    assert board.content.count(f"<@{renamed.id}>") == 2  # their loss, and the call to act
    assert renamed.name not in board.content


async def test_an_onlookers_name_is_not_stored(server, room):
    await room.begin()
    for command in ("dni board", "dni rules", "roll"):
        await room.slash(server.people[4], command)
    assert server.people[0].name in server.dump()
    assert server.people[4].name not in server.dump()


async def test_commands_in_messages_can_be_clicked_after_a_restart_too(server, room):
    await server.restart()
    [dni] = [command for command in await server.bot.tree.fetch_commands() if command.name == "dni"]
    assert f"</dni start:{dni.id}>" in (await room.slash(server.people[0], "roll")).told


async def test_a_closed_lobby_takes_no_name_from_an_open_one(server, room):
    await room.open(2)
    elsewhere = await server.room().open(1)
    await elsewhere.slash(server.people[0], "dni leave")
    await server.restart()
    await room.press(server.people[2], "join")
    assert (mentioned(room.last), server.people[0].name in room.last.content) == ([], True)
