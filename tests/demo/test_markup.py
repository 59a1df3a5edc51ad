import pytest

from bot.cli.demo.markup import to_html
from cogs.messages.finishing import plain_text


def line(html):
    return f'<div class="line">{html}</div>'


@pytest.mark.parametrize(
    ("text", "html"),
    [
        ("**a** `<b>`", line("<strong>a</strong> <code>&lt;b&gt;</code>")),
        ("a\n\n-# b", f'{line("a")}{line("<br>")}<div class="subtext">b</div>'),
        ("> a\nb", f'<div class="quote">a</div>{line("b")}'),
        ("2. a", '<div class="item" data-number="2.">a</div>'),
        ("a\n```\n<b>\n```", f"{line('a')}<pre>&lt;b&gt;</pre>"),
        ("<@7>", line('<span class="mention" data-user="7">@<bdi>&lt;i&gt;</bdi></span>')),
        ("</dni start:1>", line('<a class="mention" href="#" data-command="dni start">/dni start</a>')),
        ("<t:5:R>", line('<time data-at="5" data-style="R"></time>')),
        ("a ||*b*||", line('a <span class="spoiler" tabindex="0"><em>b</em></span>')),
        ("a__**b**__c", line("a<u><strong>b</strong></u>c")),
        ("<b>a</b>", line("&lt;b&gt;a&lt;/b&gt;")),
    ],
)
def test_discords_markdown(text, html):
    assert to_html(text, {7: "<i>"}) == html


@pytest.mark.parametrize("name", ["__x__", "[a](https://example.org)", "`x`", "||x||", "# x", "1. x", "- x"])
def test_a_name_that_the_bot_escaped_shows_as_it_was_typed(name):
    assert to_html(plain_text(name), {}).replace("\u200b", "") == line(name)
