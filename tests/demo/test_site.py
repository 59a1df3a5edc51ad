"""The demo's server, asked as its page asks it."""

import itertools
import os
from contextlib import asynccontextmanager

import aiohttp

from tests.languages.installation import Installation
from tests.support.browser import running_demo, still_demo
from tests.support.shell import ROOT


class Client:
    def __init__(self, session, address):
        self.session = session
        self.query = {"key": address.partition("#")[2]}
        self._ids = itertools.count()

    async def act(self, kind, **action):
        query = self.query | {"id": next(self._ids)}
        async with self.session.post("/api/action", params=query, json={"kind": kind, **action}) as response:
            return await response.json()

    async def view(self):
        async with self.session.get("/api/view", params=self.query) as response:
            return await response.json()


@asynccontextmanager
async def client_at(address):
    async with aiohttp.ClientSession(address.partition("#")[0]) as session:
        yield Client(session, address)


@asynccontextmanager
async def client_of_a_demo(folder):
    async with still_demo(folder) as demo, client_at(demo.address) as client:
        yield client


async def test_a_mistyped_command_says_what_is_wrong_and_posts_nothing(tmp_path):
    mistakes = {
        "/dni strat": "There is no command /dni strat",
        "dni start": "starts with a slash",
        "/dni start quiz": "name:value",
        "/dni start colour:red": "has no option “colour”",
        "/dni start mode:chess": "“chess” is not a choice for mode",
        "/dni start turn_seconds:soon": "needs a whole number",
        "/dni start turn_seconds:-1": "turn_seconds",
        "/dni kick": "requires option 'player'",
    }
    async with client_of_a_demo(tmp_path) as client:
        before = (await client.view())["messages"]
        for text, cause in mistakes.items():
            answer = await client.act("send", text=text)
            assert cause in answer["mistake"]
            assert answer["view"]["messages"] == before
        gone = await client.act("click", message=before[0]["id"], control="dni:roll:1")
        assert "nothing was done" in gone["mistake"]


async def test_each_player_has_a_client_language_of_their_own(tmp_path):
    async with client_of_a_demo(tmp_path) as client:
        first = await client.view()
        assert {"pl": "polski", "en-us": "english"}.items() <= {
            locale.lower(): name.lower() for locale, name in first["languages"]
        }.items()
        polish = (await client.act("profile", name="Nickname", locale="pl"))["view"]
        [start] = [each for each in polish["commands"] if each["name"] == "dni start"]
        assert start["options"][0]["label"] == "tryb"
        opened = await client.act("send", text="/dni start tryb: zagadki")
        assert "Dołącz" in [
            each.get("label") for row in opened["view"]["messages"][-1]["rows"] for each in row
        ]

        client.query["player"] = first["players"][1]["id"]
        assert (await client.view())["commands"][0] == first["commands"][0] != polish["commands"][0]


async def test_a_rounds_private_note_stays_below_its_reveal_and_goes_with_the_next_question(tmp_path):
    async with still_demo(tmp_path) as demo, client_at(demo.address) as client:
        await client.act("send", text="/dni start mode:party")
        await client.act("send", text="/dni computer")
        question = (await client.act("send", text="/dni begin"))["view"]["messages"][-1]
        answer = question["rows"][0][0]["custom_id"]
        answered = await client.act("click", message=question["id"], control=answer)
        reveal, note = answered["view"]["messages"][-2:]
        assert (reveal["moves"], note["private"]) == (False, True)

        [following] = [each for row in reveal["rows"] for each in row if ":advance:" in each["custom_id"]]
        await demo.wait(2)  # or it would count as a double tap
        # Not through the page, where any action of the player's own would remove the note.
        await demo.simulation.players[0].member.click(
            demo.simulation.channel.last_message, custom_id=following["custom_id"]
        )
        assert (await client.view())["messages"][-1]["moves"]


async def test_a_new_folders_language_can_be_a_clients(tmp_path):
    copy = Installation(tmp_path, keeping=("pl", "en"))
    copy.declare("qaa", "Kocia mowa", "fi")
    copy.write("qaa/words.ftl", "command-start = Miau miau")
    with running_demo(tmp_path, "demo", PYTHONPATH=f"{tmp_path}{os.pathsep}{ROOT}") as (_, address, _):
        async with client_at(address) as client:
            assert ["fi", "Kocia mowa"] in (await client.view())["languages"]
            view = (await client.act("profile", name="Nickname", locale="fi"))["view"]
    assert "Miau miau" in [command["about"] for command in view["commands"]]


async def test_nothing_is_served_or_played_without_the_whole_address(tmp_path):
    async with client_of_a_demo(tmp_path) as client:
        for method, path in [("GET", "view"), ("POST", "action"), ("GET", "upload")]:
            async with client.session.request(method, f"/api/{path}", params={"key": "ś"}) as response:
                assert response.status == 403
                assert "whole address" in await response.text()


async def test_a_part_of_a_choices_label_will_do_unless_it_fits_several(tmp_path):
    async with client_of_a_demo(tmp_path) as client:
        assert "Choose from: " in (await client.act("send", text="/dni practice language:ish"))["mistake"]
        for name in ("German", "deutsch"):
            answer = await client.act("send", text=f"/dni practice language:{name}")
            assert "Polnisch, erklärt auf Deutsch" in answer["view"]["messages"][-1]["html"]


async def test_a_choice_that_has_just_left_its_menu_is_answered_in_plain_words(tmp_path):
    async with client_of_a_demo(tmp_path) as client:
        words = (await client.act("send", text="/dni words"))["view"]["messages"][-1]
        menu = words["rows"][0][0]["custom_id"]
        answer = await client.act("click", message=words["id"], control=menu, values=["gone"])
        assert answer["mistake"] == "That message changed just before your click, so nothing was done."


async def test_a_topic_is_suggested_as_it_is_typed_and_sent_by_its_label_or_its_id(tmp_path):
    async with client_of_a_demo(tmp_path) as client:
        typing = {"text": "/dni practice", "options": {"topic": "from and"}, "option": "topic"}
        async with client.session.post("/api/suggestions", params=client.query, json=typing) as response:
            assert await response.json() == ["From and to"]
        for topic in ("From and to", "spans"):
            answer = await client.act("send", text=f"/dni practice topic:{topic}")
            assert "od poniedziałku" in answer["view"]["messages"][-1]["html"]
