"""The lobby message, and the commitment that follows it."""

from bot.courses.meanings import reader_of
from bot.i18n import languages
from cogs.messages.outgoing import OutgoingMessage
from cogs.messages.play import lobby_controls, news, table, topic_source
from cogs.messages.play.sides import narrator
from cogs.messages.wording import Wording, clock_length, mention, small
from data.places import is_dm
from data.stored import Game
from game import chance, rules
from game.match import Pace
from game.tables.table import Event, Phase, Table


def message(game: Game) -> OutgoingMessage:
    lobby = game.table
    teller = narrator(lobby)
    wording = teller.wording
    if lobby.phase is not Phase.LOBBY:
        return OutgoingMessage(table.fit(news.tell(lobby), []))
    invited = ", ".join(map(mention, lobby.invited))
    advice = teller.advice()
    if is_dm(game.guild_id):
        advice = [_advice_in_dm(wording, lobby), teller.lobby_closes()]
    paragraphs = [
        _options(wording, lobby, teller.details_key),
        "\n".join(teller.line_up()),
        wording.say("lobby-invited", people=invited) if invited else "",
        "\n".join(advice),
    ]
    inviting = game.notify and any(notice.event is Event.REMATCH for notice in lobby.news)
    content = table.fit(teller.lobby_story(news.tell(lobby)), paragraphs, teller.lobby_gap)
    return OutgoingMessage(
        content, rows=lobby_controls.rows(wording, game), notify=lobby.invited if inviting else ()
    )


def commitment(game: Game) -> OutgoingMessage:
    digest = chance.commitment(game.table.require_match().seed)
    return OutgoingMessage(
        Wording.of(game.table.options).say("commitment", game=str(game.id), commitment=digest)
    )


def _advice_in_dm(wording: Wording, lobby: Table) -> str:
    if len(lobby.seats) < rules.MIN_PLAYERS:
        return wording.say("dm-lobby-waiting")
    return wording.say("dm-lobby-ready" if len(lobby.seats) < rules.MAX_PLAYERS else "dm-lobby-full")


def _options(wording: Wording, lobby: Table, details_key: str) -> str:
    options = lobby.options
    topics = topic_source.chosen_titles(options)
    about = (
        wording.say("lobby-topics", topics=topics) if topics else wording.say(f"menu-about-{options.mode}")
    )
    details = wording.say(
        details_key,
        finish=wording.say(f"finish-{options.finish}"),
        clock=clock_length(wording.language, lobby.clock),
        cards=languages.name(wording.cards, wording.language),
    )
    lines = [wording.say("lobby-mode", mode=wording.say(f"mode-{options.mode}"), about=about), small(details)]
    if topics and (reader := reader_of(wording.language, wording.cards)) is not wording.language:
        lines.append(small(wording.say("lobby-meanings", language=languages.name(reader, wording.language))))
    if options.pace is Pace.QUICK:
        lines.append(small(wording.say("lobby-quick")))
    if options.minutes:
        lines.append(
            small(wording.say("lobby-limit", length=clock_length(wording.language, 60 * options.minutes)))
        )
    return "\n".join(lines)
