"""`dni adopt`: gives the database to another Discord application, on purpose."""

import sqlite3
from contextlib import closing

import discord

from bot import settings
from bot.cli.database_access import stopped_bot
from bot.discord_api import permissions
from bot.runtime.exits import CommandError
from data import schema
from data.backups import copies, restoring
from data.backups.folder import BackupFolder
from data.queries import registrations


def main(application_id: int) -> None:
    chosen = settings.load()
    database, backups = chosen.database, BackupFolder(chosen.database, chosen.backup_policy).path
    if not database.exists():
        raise CommandError(f"There is no database at {database}. Check DNI_DATABASE.")
    with stopped_bot(database):
        copies.require_whole(database)
        found = schema.contents(database)
        if not found.format:
            raise CommandError(f"{database} is empty: it will belong to the first application that uses it.")
        restoring.require_closed(database)
        if erasures := restoring.noted_erasures(backups, found.owners):
            restoring.give_to_owner(restoring.note_erasures(backups, application_id, erasures), database)
        with schema.explained(database), closing(sqlite3.connect(database)) as connection, connection:
            registrations.adopt(connection, application_id)
    print(f"{database} belongs to application {application_id}.")
    print(
        "Before you start the bot, add it to every server that the old one was in; elsewhere the games end:"
    )
    print(discord.utils.oauth_url(application_id, permissions=permissions.INVITED))
