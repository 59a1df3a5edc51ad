"""What a command or a button works with. The client builds it, and a `Caller` hands it to the handler."""

from dataclasses import dataclass

from bot.discord_api.link import Link
from bot.runtime.admission import Admission
from bot.runtime.clock import Clock
from bot.runtime.limits import Limits
from bot.tables.names import Names
from bot.tables.renderer import Renderer
from bot.tables.service import TableService
from data.database import Database


@dataclass(frozen=True, slots=True)
class Services:
    admission: Admission
    clock: Clock
    database: Database
    limits: Limits
    link: Link
    names: Names
    renderer: Renderer
    tables: TableService
