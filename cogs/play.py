"""A game in play. `game_id` and `move` are those that a button was made for; a command has neither."""

from discord.ext import commands

from bot.runtime.limits import Limit
from bot.tables.session import RNG
from cogs.interactions.acting import act, amend
from cogs.interactions.caller import Caller
from cogs.interactions.guards import is_moderator, spend
from cogs.interactions.routes import button, slash_command
from cogs.messages.buttons import ButtonAction
from data.queries import games
from game.refusal import Reason, RefusedError
from game.tables import play


class Play(commands.Cog):
    @slash_command
    async def roll(self, caller: Caller) -> None:
        await self.play_turn(caller, None, None)

    @slash_command
    async def rzut(self, caller: Caller) -> None:
        await self.play_turn(caller, None, None)

    @button(ButtonAction.ROLL, public=True)
    async def play_turn(self, caller: Caller, game_id: int | None, move: int | None) -> None:
        if caller.tapped_twice and await _shares_a_phone(caller):
            return  # or it would roll for whoever sits beside them
        try:
            await act(caller, lambda table, now: play.roll(table, caller.user, now, move), game_id)
        except RefusedError as refusal:
            if refusal.reason in (Reason.ANSWER_FIRST, Reason.PICK_FIRST, Reason.PLAY_FIRST):
                refusal.details["link"] = await _link_to_table(caller)
            raise

    @button(ButtonAction.ANSWER)
    @button(ButtonAction.OPTION)
    @button(ButtonAction.PICK, public=True)
    async def decide(self, caller: Caller, game_id: int, move: int, decision: int) -> None:
        """A player's decision is shown to all. A team member's is stored, and then confirmed in private."""
        if caller.tapped_twice:
            return
        await amend(
            caller,
            lambda table, now: play.decide(table, caller.user, move, decision, now, RNG),
            game_id,
            lambda teller, before: teller.decided(before, caller.user, move, decision),
        )

    @button(ButtonAction.CLOSE)
    @button(ButtonAction.ADVANCE)
    async def hurry_round(self, caller: Caller, game_id: int, move: int) -> None:
        moderator = await is_moderator(caller)
        await act(
            caller, lambda table, now: play.hurry(table, caller.user, move, now, RNG, moderator), game_id
        )

    @slash_command
    async def pause(self, caller: Caller) -> None:
        spend(caller, Limit.REARRANGE)
        moderator = await is_moderator(caller)
        await act(caller, lambda table, now: play.pause(table, caller.user, now, moderator), None)

    @slash_command
    async def resume(self, caller: Caller) -> None:
        await self.end_pause(caller, None)

    @button(ButtonAction.RESUME)
    async def end_pause(self, caller: Caller, game_id: int | None) -> None:
        moderator = await is_moderator(caller)
        await act(caller, lambda table, now: play.resume(table, caller.user, now, moderator), game_id)

    @slash_command
    async def board(self, caller: Caller) -> None:
        """A new version with no news, so that it is posted and folded like any other."""
        spend(caller, Limit.BOARD)
        await act(caller, lambda table, _: table, None)


async def _shares_a_phone(caller: Caller) -> bool:
    game = await caller.bot.database.read(games.in_channel, caller.channel_id)
    return game is not None and len(game.table.seats_played_by(caller.user)) > 1


async def _link_to_table(caller: Caller) -> str:
    game = await caller.bot.database.read(games.in_channel, caller.channel_id)
    channel = caller.bot.get_partial_messageable(caller.channel_id, guild_id=caller.interaction.guild_id)
    live = game.display.message_id if game else None
    return channel.get_partial_message(live).jump_url if live else channel.jump_url
