"""A teacher's own words, from the form to the homework."""

from game.verify import verify
from tests.support.server import all_text, button_ids
from tests.support.word_lists import FRUIT, paste, text_in


def question(room):
    return room.game.table.match.open_draws[0].question


async def test_a_list_is_pasted_shown_and_opened_again_as_it_was_typed(server, room):
    typed = "Polish\tEnglish\n" + FRUIT.replace(" = ", "\t")
    reply = await paste(room, server.moderator, typed, name="Week 3: fruit")
    assert "5 pairs" in reply.content and "heading and left out: line 1" in reply.content
    assert "**wiśnia / czereśnia** – cherry" in all_text(reply)
    form = await server.moderator.click(reply, label="Edit")
    assert text_in(form) == typed
    assert (
        text_in(await server.moderator.slash(room.channel, "dni wordlist", name=" week 3:  FRUIT")) == typed
    )


async def test_a_quiz_on_a_list_outlives_it_and_its_record_has_no_word_of_it(server, room):
    reply = await paste(room, server.moderator, FRUIT, cards="de")
    await room.begin(topic="fruit", language="en")
    [(list_id,)] = server.sql("SELECT id FROM word_lists")
    assert room.game.table.options.cards == "de"
    asking = (await room.press(server.moderator, "wordlist:delete", reply)).prompt
    await room.press(server.moderator, "confirm", asking)
    assert not server.sql("SELECT * FROM word_lists")
    await server.restart()

    await room.move()
    assert set(question(room).choices) <= {line.split(" = ")[0] for line in FRUIT.splitlines()}
    await room.finish()
    [record] = server.records()
    verify(record)
    assert record["topics"] == [f"list:{list_id}"]
    assert "apple" not in str(record)

    await room.press(server.people[0], "rematch")
    assert "Fruit" in room.last.content
    assert button_ids(room.last, "begin")
