"""`dni adopt`: gives the database to another Discord application, on purpose."""

import sqlite3
from contextlib import closing

import discord

from bot.cli.database_access import stopped_bot
from bot.config.settings import BackupSettings
from bot.discord_api import permissions
from bot.runtime.exits import CommandError
from data import schema
from data.queries import registrations
from data.upkeep import backup, inspection, restoring
from data.upkeep.backup_folder import BackupFolder


def main(application_id: int) -> None:
    chosen = BackupSettings.load()
    database, policy = chosen.database, chosen.backup_policy
    if not database.exists():
        raise CommandError(f"There is no database at {database}. Check DNI_DATABASE.")
    with stopped_bot(database):
        backup.require_own_log(database)
        found = inspection.contents(database, "quick_check")
        if not found.format:
            raise CommandError(f"{database} is empty: it will belong to the first application that uses it.")
        restoring.require_closed(database)
        heir = BackupFolder(database, application_id, policy)
        for owner in found.owners:
            BackupFolder(database, owner, policy).pass_to(heir)
        with schema.explained(database), closing(sqlite3.connect(database)) as connection, connection:
            registrations.adopt(connection, application_id)
    print(f"{database} belongs to application {application_id}.")
    print(
        "Before you start the bot, add it to every server that the old one was in; elsewhere the games end:"
    )
    print(discord.utils.oauth_url(application_id, permissions=permissions.INVITED))
