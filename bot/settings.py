"""Settings, from the environment and then `.env`."""

import base64
import io
import logging
import os
import re
from collections.abc import Collection
from pathlib import Path
from typing import Annotated, Literal

import platformdirs
from dotenv import dotenv_values
from pydantic import BaseModel, BeforeValidator, Field, SecretStr, ValidationError, ValidationInfo
from yarl import URL

from bot.runtime.exits import CommandError, Exit
from bot.text_files import as_text
from data.backups.folder import DEFAULT_KEPT, BackupPolicy

ENV_FILE = Path(".env")
# Docker passes a file's quotes on as part of a value, and chat programs curl them and add invisible spaces.
_AROUND_A_VALUE = " \t\r\u00a0\u200b\u2060\"'“”„‘’"
_A_PATH = "a path (in single quotes or none, if it has backslashes)"

logging.getLogger("dotenv").setLevel(logging.ERROR)  # `_read_env_file` names a bad line itself


class SettingsError(CommandError):
    """It never quotes a value, because a token pasted on the wrong line must not reach a log."""

    def __init__(self, line: str) -> None:
        super().__init__(line, Exit.NEEDS_FIXING)


def _token(text: str) -> str:
    if not (found := re.fullmatch(r"(?i:Bot\s+)?([!-~]+)", text)):
        raise ValueError
    return found[1]


def _path(text: str) -> str:
    if re.search(r"[\x00-\x1f]", text) or text == ":memory:":
        raise ValueError
    return os.path.expanduser(os.path.expandvars(text))  # noqa: PTH111 - Path's raises on an unknown user


def _proxy(text: str) -> str:
    url = URL(text if "://" in text else f"http://{text}")
    # A lone word is more likely "off", or a token on the wrong line, than a host.
    if (
        url.scheme not in ("http", "https")
        or not url.host
        or url.path_qs != "/"
        or url.fragment
        or ":" not in text
    ):
        raise ValueError
    f"{url.user}{url.password}".encode("latin-1")  # all that aiohttp can send; its error is a ValueError
    return str(url.with_path(""))


def _shard_ids(text: str, others: ValidationInfo) -> list[int]:
    ids: set[int] = set()
    for item in re.findall(r"[^,;\s]+", re.sub(r"\s*-\s*", "-", text.strip("[]"))):
        first, dash, last = item.partition("-")
        span = range(int(first), int(last if dash else first) + 1)
        if not span or span[-1] >= (others.data.get("shard_count") or 0):
            raise ValueError
        ids.update(span)
    return sorted(ids)


class Settings(BaseModel, frozen=True, alias_generator=lambda name: f"DNI_{name.upper()}"):
    """A field's description completes the sentence "It must be ..."."""

    token: Annotated[SecretStr | None, BeforeValidator(_token)] = Field(
        None, alias="DISCORD_TOKEN", description="the token alone, as copied from the application's Bot page"
    )
    database: Annotated[Path, BeforeValidator(_path)] = Field(
        default_factory=lambda: platformdirs.user_data_path("dni-tygodnia", appauthor=False) / "dni.db",
        description=_A_PATH,
    )
    backups: bool = Field(True, description="on or off")
    backup_folder: Annotated[Path | None, BeforeValidator(_path)] = Field(None, description=_A_PATH)
    backup_count: int = Field(DEFAULT_KEPT, ge=0, le=1000, description="a whole number from 0 to 1000")
    proxy: Annotated[SecretStr | None, BeforeValidator(_proxy)] = Field(
        None,
        description="an HTTP proxy, as http://host:port or http://user:password@host:port, "
        "with any / ? # in the password written as %2F %3F %23",
    )
    request_seconds: float = Field(20, ge=0.5, le=120, description="a number from 0.5 to 120")
    shard_count: int | None = Field(None, ge=1, le=4096, description="a whole number from 1 to 4096")
    shard_ids: Annotated[list[int] | None, BeforeValidator(_shard_ids)] = Field(
        None,
        min_length=1,
        description="a list such as 0,1 or 0-3, with DNI_SHARD_COUNT set to more than each",
    )
    metrics_port: int | None = Field(None, ge=1, le=65535, description="a port from 1 to 65535")
    metrics_host: str = Field(
        "127.0.0.1", pattern=r"^[\w.:%-]+$", description="an address of this machine, such as 127.0.0.1"
    )
    log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)] = Field(
        "INFO", description="debug, info, warning or error"
    )

    @property
    def backup_policy(self) -> BackupPolicy:
        return BackupPolicy(self.backup_folder, self.backup_count if self.backups else 0)

    @property
    def proxy_url(self) -> str | None:
        return self.proxy.get_secret_value() if self.proxy else None

    @property
    def proxy_address(self) -> str | None:
        """Without the password, so that it can be shown."""
        return self.proxy_url and str(URL(self.proxy_url).with_user(None))

    @property
    def secrets(self) -> list[str]:
        """The token, and the proxy's password in each form in which an error might quote it."""
        found = [self.token.get_secret_value()] if self.token else []
        if (url := URL(self.proxy_url or "")).password:
            login = base64.b64encode(f"{url.user or ''}:{url.password}".encode("latin-1"))
            found += [str(url.password), str(url.raw_password), login.decode()]
        return found

    def require_token(self) -> str:
        if self.token:
            return self.token.get_secret_value()
        if ENV_FILE.with_name(".env.txt").exists():  # as Notepad saves it
            raise SettingsError("DISCORD_TOKEN is not set, and .env.txt is not read. Rename it to .env.")
        raise SettingsError(
            "DISCORD_TOKEN is not set. Copy the token from https://discord.com/developers/applications "
            "and put DISCORD_TOKEN=<the token> in .env, or try `dni demo`."
        )


VARIABLES = {str(field.alias): field.description for field in Settings.model_fields.values()}
STORAGE = ("DNI_DATABASE", "DNI_BACKUPS", "DNI_BACKUP_FOLDER", "DNI_BACKUP_COUNT")


def load(names: Collection[str] = VARIABLES) -> Settings:
    """Only `names` are read, so that a mistake in another setting does not stop a nightly backup, say."""
    # Of two values the later wins, unless it is empty.
    given = [*_read_env_file(names), *((name, os.environ.get(name, "")) for name in names)]
    values = {name: value for name, text in given if (value := text.strip(_AROUND_A_VALUE))}
    try:
        return Settings.model_validate(values)
    except ValidationError as error:
        names = dict.fromkeys(str(each["loc"][0]) for each in error.errors())
        raise SettingsError(" ".join(f"{name} must be {VARIABLES[name]}." for name in names)) from None


def _read_env_file(names: Collection[str]) -> list[tuple[str, str]]:
    """Line by line, so that a bad one can be named, and an unclosed quote can't swallow those below it."""
    if not ENV_FILE.is_file():  # some people call their virtual environment .env
        return []
    try:
        with as_text(ENV_FILE.open("rb")) as file:
            lines = list(file)
    except OSError as error:
        raise SettingsError(f"{ENV_FILE} cannot be read: {error.strerror}.") from None
    given = []
    for number, line in enumerate(lines, start=1):
        parsed = dotenv_values(stream=io.StringIO(line), interpolate=False)
        about = re.search(rf"(?<![\w{{$])({'|'.join(names)})\b", line.partition("#")[0], re.IGNORECASE)
        value = parsed.get(about[0]) if about else None
        if "\0" in line or "\ufffd" in (value or ""):
            raise SettingsError(f"Line {number} of {ENV_FILE} cannot be read: save the file as UTF-8.")
        if about and value is None:
            raise SettingsError(f"{about[0]} on line {number} of {ENV_FILE} must be written as NAME=value.")
        if about and value:
            given.append((about[0].upper(), value))
    return given
