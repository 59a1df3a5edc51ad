"""What version 1.2 left in its database, its backups and on Discord goes on by the buttons that it drew."""

import pytest

from data.backups.folder import BackupFolder, BackupPolicy
from tests.support.databases import ask
from tests.support.server import all_text, button_ids
from tests.support.shell import dni_here
from tests.upgrades.upgraded import Upgraded

GAMES = {"classic": "roll", "rivals": "pick", "topic": "option"}


@pytest.fixture
async def old(server):
    return await Upgraded(server, "1.2.0").start()


async def test_each_game_goes_on_from_its_last_board_to_the_same_end(server, old):
    assert server.records() == old.records
    for name in GAMES:
        room = old.rooms[name]
        assert room.last.id == old.old_message(name).id
        await room.move()
        await server.wait(0)
        assert room.live == [room.last] != [old.old_message(name)]
        await old.ends_as_it_did(name)
    await old.press("paused", "player1", "resume")
    await old.ends_as_it_did("paused")


async def test_an_open_round_keeps_the_answer_that_it_had(old):
    room, question = old.rooms["round"], old.old_message("round")
    turns = room.turns
    for pupil in ("player2", "player3"):  # player1 has answered
        await room.answer(old.people[pupil], message=question)
    assert room.turns == turns + 2


async def test_a_partys_report_is_still_its_hosts_and_its_homework_opens(old):
    assert "Only the host" in (await old.press("report", "player1", "report")).told
    report = (await old.press("report", "teacher", "report")).prompt
    assert "2 of 3" in report.content
    assert report.attachments
    homework = (await old.press("report", "player1", "practice:homework")).prompt
    assert button_ids(homework)
    assert old.server.sql("SELECT * FROM practice_sessions WHERE state ->> 'homework'") == []


async def test_practice_goes_on(old):
    before = button_ids(old.old_message("lesson"))
    await old.press("lesson", "lesson", "next")
    assert button_ids(old.old_message("lesson")) not in ([], before)

    labels = [button.label for row in old.old_message("choice").components for button in row.children]
    await old.press("choice", "choice", "choice", labels.index(old.left["answers"]["choice"]))
    assert "Right!" in all_text(old.old_message("choice"))

    learner, message = old.people["typing"], old.old_message("typing")
    form = await learner.click(message, custom_id=button_ids(message, "type")[0])
    await learner.submit_modal(form, {"answer": old.left["answers"]["typing"]})
    assert "Right!" in all_text(old.old_message("typing"))

    [shared] = (await old.press("score", "score", "practice:share")).public
    assert "10/10" in shared.content


async def test_every_button_that_it_left_is_still_known(old):
    for name, room in old.rooms.items():
        message, person = old.old_message(name), old.people.get(name, old.people["player1"])
        controls = [child for row in message.components for child in row.children]
        for button in filter(lambda control: not hasattr(control, "options"), controls):
            assert "know that button" not in (await room.click_stale(person, message, button.custom_id)).told


async def test_its_automatic_backup_is_found_after_a_loss_and_plays_on_by_the_old_buttons(server):
    old = Upgraded(server, "1.2.0")
    folder = BackupFolder(server.database, BackupPolicy())
    backup = folder.path / old.left["backup"]

    def lose_and_restore():
        folder.path.mkdir()
        ask(server.database, f"VACUUM INTO '{backup}'")  # as that version makes one
        server.database.unlink()
        assert [f"`dni restore {backup}`" in line for line in folder.warnings()] == [True]
        assert dni_here("restore", backup, DNI_DATABASE=server.database).returncode == 0

    await old.start(before=lose_and_restore)
    await server.wait(1)
    assert (server.records(), folder.backups()[0].file) == (old.records, backup)
    for name, action in GAMES.items():
        room, [message] = old.rooms[name], old.left["messages"][name]
        assert room.live == [room.last]
        button, move = message["components"][0]["components"][0]["custom_id"], room.game.table.match.move
        assert button in button_ids(room.last, action)
        await room.click_stale(room.actor, room.last, button)
        assert room.game.table.match.move > move
