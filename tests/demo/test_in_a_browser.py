import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import Tab, chromium, running_demo

ROLL = re.compile(r"\bRoll\b")


@pytest.fixture
def address(tmp_path):
    with running_demo(tmp_path, "demo") as (process, address, _):
        yield address
        process.terminate()
        assert (process.communicate()[1], process.returncode) == ("", 0)


@pytest.fixture
def browser(address):
    with chromium() as browser:
        yield browser


def expect_a_table_ready_to_play(tab, players):
    table = tab.messages.last
    expect(table.get_by_role("button", name=ROLL)).to_be_in_viewport()
    pictures = table.locator("img.embed-image")
    expect(pictures).to_have_count(1 + players)
    for picture in pictures.all():
        expect(picture).not_to_have_js_property("naturalWidth", 0)
    expect(table).not_to_contain_text("<@")
    expect(tab.messages.get_by_role("button", name=ROLL)).to_have_count(1)


def test_one_person_plays_two_seats_by_following_the_welcome(browser, address):
    tab = Tab(browser, address)
    expect(tab.messages.first).to_contain_text("/dni start")
    tab.command("/dni start")
    tab.become("Player 2")
    tab.press("Join")
    tab.become("Player 1")
    tab.press("Begin")
    movers = []
    for _ in range(4):
        expect_a_table_ready_to_play(tab, players=2)
        movers.append(tab.who_acts())
        tab.become(movers[-1])
        tab.press(ROLL)
    assert movers[0] == movers[2] != movers[1] == movers[3]

    tab.become("Player 2")
    tab.command("/dni reset")
    expect(tab.messages.last.locator(".component-button")).to_have_count(0)
    tab.become("Player 1")  # the moderator
    tab.command("/dni reset")
    expect(tab.messages.last.get_by_role("button", name="Cancel")).to_be_visible()


def test_a_computers_turns_appear_by_themselves(browser, address):
    tab = Tab(browser, address)
    tab.command("/dni start")
    tab.press("Add a computer")
    tab.press("Begin")
    for _ in range(2):
        expect_a_table_ready_to_play(tab, players=2)
        tab.press(ROLL)
    expect_a_table_ready_to_play(tab, players=2)
    expect(tab.messages.last).to_contain_text(re.compile(r"Computer \(normal\) rolls"))


def test_a_click_counts_though_the_page_has_not_caught_up(browser, address):
    host, guest = Tab(browser, address), Tab(browser, address)
    host.command("/dni start")
    expect(guest.button("Join")).to_be_visible()
    guest.become("Player 2")

    def as_if_behind(route):
        route.continue_(post_data=route.request.post_data_json | {"published_revision": 1})

    guest.page.route("**/api/action", as_if_behind)
    guest.press("Join")
    expect(host.messages.last).to_contain_text("@Player 2")
