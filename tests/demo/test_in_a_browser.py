import io
import re

import discord
import pytest
from playwright.async_api import expect

from tests.support.browser import LAPTOP, PHONE, Tab, chromium, phone, running_demo, still_demo
from tests.support.word_lists import FRUIT

pytestmark = pytest.mark.smoke

ROLL = re.compile(r"\bRoll\b")


async def expect_a_table_ready_to_play(tab):
    table = tab.messages.last
    await expect(table.get_by_role("button", name=ROLL)).to_be_in_viewport(ratio=0.99)
    pictures = await table.locator(".attached img").all()
    assert len(pictures) > 1
    for picture in pictures:
        await expect(picture).not_to_have_js_property("naturalWidth", 0)
        await expect(picture).to_be_in_viewport(ratio=0.99)
    await expect(table).not_to_contain_text("<@")
    await expect(tab.messages.get_by_role("button", name=ROLL)).to_have_count(1)


async def test_the_welcome_leads_to_a_game_with_no_switching_of_players():
    async with phone() as tab:
        assert await tab.messages.first.locator(".attached img").count() == 1
        await tab.messages.first.get_by_role("link", name="/dni start").first.click()
        await tab.page.get_by_role("button", name="Send").click()
        await tab.settle()
        for label in ("Guest", "Computer", "Begin"):
            await tab.press(label)
        for _ in range(3):
            await tab.wait(2)  # for the computer, whenever its turn comes
            await expect_a_table_ready_to_play(tab)
            await expect(tab.page.locator("#awaited")).to_be_hidden()
            await tab.press(ROLL)
        await expect(tab.messages.filter(has_text="(guest) rolls")).not_to_have_count(0)


async def test_one_person_plays_as_four_players(tmp_path):
    async with chromium() as browser, still_demo(tmp_path) as demo:
        tab = await Tab.open(browser, demo.address, PHONE)
        await tab.command("/dni start")
        for player in ("Player 2", "Player 3", "Player 4"):
            await tab.become(player)
            await tab.press("Join")
        await tab.become("Player 1")
        await tab.press("Begin")
        movers = []
        for viewport in (PHONE, PHONE, LAPTOP, LAPTOP, PHONE):
            await tab.page.set_viewport_size(viewport)
            movers.append(await tab.who_acts())
            await tab.become(movers[-1])
            await expect_a_table_ready_to_play(tab)
            await tab.press(ROLL)
        assert len(set(movers)) == 4
        assert movers[0] == movers[4]
        assert (await tab.page.locator("#timeline").bounding_box())["height"] >= PHONE["height"] - 80

        # Each picture has the alt text that the bot gave it.
        sent = demo.simulation.channel.last_message.attachments
        pictures = await tab.messages.last.locator(".attached img").all()
        assert {await each.get_attribute("alt") for each in pictures} == {each.description for each in sent}

        await tab.page.get_by_role("button", name=f"Play as {movers[1]}").click()
        await tab.settle()
        await tab.page.reload()
        await expect(tab.page.get_by_label("Viewing as").locator(":checked")).to_contain_text(movers[1])

        await tab.become("Player 2")
        await tab.command("/dni reset")
        await expect(tab.messages.last.locator(".component-button")).to_have_count(0)
        await tab.become("Player 1")  # the moderator
        await tab.command("/dni reset")
        await demo.wait(130)  # a turn runs out, and its message comes after the prompt
        assert not demo.simulation.channel.history(viewer=demo.simulation.players[0].member)[
            -1
        ].flags.ephemeral
        await tab.page.reload()
        await expect(tab.messages.last.get_by_role("button", name="Cancel")).to_be_in_viewport()
        await tab.press("Dismiss")
        await expect_a_table_ready_to_play(tab)


async def test_a_computers_turns_appear_and_the_countdown_runs_by_themselves(tmp_path):
    with running_demo(tmp_path, "demo") as (process, address, _):
        async with chromium() as browser:
            tab = await Tab.open(browser, address)
            await tab.command("/dni start turn_seconds:90")
            await tab.command("/dni computer level:normal")
            await tab.press("Begin")
            await expect_a_table_ready_to_play(tab)
            await tab.press(ROLL)
            await expect_a_table_ready_to_play(tab)
            await expect(tab.messages.last).to_contain_text("(computer) rolls")
            countdown = tab.messages.last.locator("time")
            seconds = int(re.fullmatch(r"in (\d+) seconds", await countdown.inner_text())[1])
            await expect(countdown).not_to_have_text(f"in {seconds} seconds")
            assert int((await countdown.inner_text()).split()[1]) < seconds <= 90
        process.terminate()
        assert (process.communicate()[1], process.returncode) == ("", 0)


async def test_a_click_counts_once_though_the_connection_drops_or_the_page_is_behind(tmp_path):
    async with chromium() as browser, still_demo(tmp_path) as demo:
        tab = await Tab.open(browser, demo.address)
        await tab.command("/dni start")

        async def lose_the_request(route):
            await route.abort()

        async def lose_the_answer(route):
            await route.fetch()
            await route.abort()

        for computers, drop in enumerate([lose_the_request, lose_the_answer], 1):
            await tab.page.route("**/api/**", drop)
            await tab.button("+ Computer").click()
            await expect(tab.page.get_by_role("alert")).to_contain_text("Trying again")
            await tab.page.unroute_all(behavior="wait")
            await tab.settle()
            await expect(tab.page.get_by_role("alert")).to_have_count(0)
            await expect(tab.messages.last.get_by_text("(computer")).to_have_count(computers)

        guest = await Tab.open(browser, demo.address)
        await guest.become("Player 2")
        await guest.page.route("**/api/view*", lose_the_request)
        await tab.choose("mode", "quiz")  # which the guest's page never hears of
        await guest.press("Join")
        await expect(tab.messages.last).to_contain_text("Player 2")


async def test_a_learner_types_an_answer_and_downloads_the_words_in_a_dm(tmp_path):
    async with chromium() as browser, still_demo(tmp_path) as demo:
        tab = await Tab.open(browser, demo.address, PHONE)
        await tab.open_dm()
        await tab.command("/dni practice")
        await tab.press("Test out")
        await tab.press("Type")
        await tab.page.get_by_role("dialog").get_by_role("textbox").fill("nie wiem")
        await tab.page.keyboard.press("Enter")
        await expect(tab.messages).to_contain_text(["nie wiem"])

        await tab.set_profile(locale="pl")
        await tab.command("/dni words cards:en")
        await expect(tab.messages.last.locator(".author")).to_be_in_viewport()
        assert b"Monday" in await tab.download(".txt")
        assert (await tab.download(".apkg")).startswith(b"PK")

        before = await tab.text()
        await tab.messages.last.get_by_role("combobox").click()
        await tab.page.get_by_role("dialog").get_by_role("option").last.click()
        await expect(tab.messages.last).not_to_have_text(before, use_inner_text=True)


async def test_a_teacher_runs_a_round_in_a_thread_and_downloads_the_report(tmp_path):
    async with chromium() as browser, still_demo(tmp_path) as demo:
        tab = await Tab.open(browser, demo.address, PHONE)
        await tab.command("/dni settings threads:true tidy:true")
        await tab.box.fill("/dni start seat:false")
        await tab.page.get_by_role("form", name="Options").get_by_label("mode").first.select_option("party")
        await tab.page.get_by_role("button", name="Send").click()
        await tab.settle()
        await tab.become("Player 2")
        await tab.messages.last.get_by_role("link").click()
        await tab.press("Join")
        await tab.become("Player 3")
        await tab.press("Join")
        await tab.become("Player 1")
        await tab.press("Begin")

        await tab.become("Player 2")
        for day in ("wtorek", "środa", "piątek"):
            await tab.press(day)
        await expect(tab.messages.last).to_contain_text("Your answer: piątek")
        await expect(tab.messages.locator(".attached img").last).to_be_in_viewport(ratio=0.99)

        await tab.become("Player 1")
        await tab.press("Close the round")
        await tab.command("/dni finish")
        await tab.press("Finish")
        await tab.press("Report")
        assert b"Player 2" in await tab.download(".csv")


async def test_a_teacher_pastes_a_word_list_and_a_suggestion_makes_it_the_topic():
    async with phone() as tab:
        await tab.command("/dni wordlist name:Fruit")
        await tab.page.get_by_role("dialog").locator("textarea").fill(FRUIT)
        await tab.page.get_by_role("button", name="Submit").click()
        await expect(tab.messages.last).to_contain_text("raspberry")

        await tab.box.fill("/dni practice")
        topic = tab.page.get_by_role("form", name="Options").locator("[name=topic]")
        await topic.fill("fru")
        suggested = tab.page.locator("datalist option")
        await expect(suggested).to_have_count(1)
        await topic.fill(await suggested.text_content())
        await tab.page.get_by_role("button", name="Send").click()
        await expect(tab.messages.last).to_contain_text("jabłko")


async def test_options_are_private_and_a_colour_that_was_just_taken_is_settled_by_the_bot(tmp_path):
    async with chromium() as browser, still_demo(tmp_path) as demo:
        host, other = [await Tab.open(browser, demo.address, PHONE) for _ in range(2)]
        await host.command("/dni start")
        await other.become("Player 2")
        await other.press("Join")
        for tab in (host, other):
            await tab.press("Options")
        for tab in (host, other):
            await tab.choose("colour", "green")
            await expect(tab.page.get_by_role("alert")).to_have_count(0)
        await expect(host.page.locator(".private")).to_have_count(1)
        await expect(other.messages.last).to_contain_text("swap")


async def test_a_game_is_played_by_keyboard_and_nothing_of_it_is_missed(monkeypatch):
    monkeypatch.setattr("bot.cli.demo.simulation.MESSAGES_SHOWN", 5)  # so that a short game is long
    async with phone() as tab:
        await tab.command("/dni start")
        await tab.command("/dni computer")
        await tab.press("Begin")
        await tab.wait(2)
        await tab.button(ROLL).focus()
        for _ in range(2):
            await tab.page.keyboard.press("Enter")
            await tab.settle()
            await tab.wait(2)
            await expect(tab.button(ROLL)).to_be_focused()
        await tab.page.keyboard.press("Enter")
        await tab.settle()

        await tab.press("Rules")
        cue, rules = tab.page.get_by_role("button", name="Your turn"), tab.messages.last
        await expect(cue).to_be_hidden()
        read_at = (await rules.bounding_box())["y"]
        await tab.wait(2)
        await expect(cue).to_be_visible()
        assert (await rules.bounding_box())["y"] == pytest.approx(read_at, abs=1)
        timeline = await tab.page.locator("#timeline").bounding_box()
        assert (await cue.bounding_box())["y"] >= timeline["y"] + timeline["height"]  # it covers no message
        await cue.click()
        await expect(tab.button(ROLL)).to_be_in_viewport(ratio=0.99)
        await expect(cue).to_be_hidden()

        commitment = tab.messages.filter(has_text="SHA-256")
        await expect(commitment).to_have_count(0)
        await tab.page.get_by_role("button", name="Show earlier messages").click()
        await expect(commitment).to_have_count(1)


async def test_a_menu_takes_several_choices_and_a_link_and_any_file_are_offered():
    chosen = []

    class Several(discord.ui.View):
        @discord.ui.select(placeholder="Days", options=[*map(option, "abc")], min_values=0, max_values=2)
        async def days(self, interaction, menu):
            chosen.append(menu.values)
            menu.options = [option(label, label in menu.values) for label in "abc"]
            await interaction.response.edit_message(view=self)

    async with phone() as tab:
        env, player = tab.demo.simulation.env, tab.demo.simulation.players[0].member.user
        await env.bot.remove_cog("Clicks")  # or the bot would refuse a menu that is not its own
        await tab.open_dm()
        view = Several().add_item(discord.ui.Button(label="Listen", url=tab.demo.address))
        files = {"words.apkg": b"PK\x00\xff", "report.xlsx": b"PK\x01\xfe"}
        uploads = [discord.File(io.BytesIO(content), name) for name, content in files.items()]
        await env.bot.get_partial_messageable(player.dm_channel.id).send(view=view, files=uploads)
        await tab.wait(0)

        await tab.choose("Days", "a", "c")
        await expect(tab.messages.last.get_by_role("combobox")).to_have_text("a, c")
        await tab.messages.last.get_by_role("combobox").click()
        await expect(tab.page.get_by_role("dialog").get_by_role("option", name="b")).to_be_disabled()
        await tab.page.keyboard.press("Escape")
        await tab.choose("Days", "a", "c")
        assert chosen == [["a", "c"], []]

        await expect(tab.messages.get_by_role("link", name="Listen")).to_have_attribute(
            "href", tab.demo.address
        )
        assert {name: await tab.download(name) for name in files} == files


def option(label, default=False):
    return discord.SelectOption(label=label, default=default)
