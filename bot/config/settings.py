"""Settings, from the environment and then `.env`. Each command asks only for those it uses."""

import difflib
import os
import re
from pathlib import Path
from typing import Annotated, Literal, Self

import platformdirs
from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
)

from bot.config import envfile, proxies
from bot.runtime.exits import CommandError, Exit
from data.backups.folder import DEFAULT_KEPT, BackupPolicy

ENV_FILE = Path(".env")
MAX_BACKUPS = 1000
MAX_SHARDS = 4096  # about ten million servers; a larger number is a typing error


class SettingsError(CommandError):
    def __init__(self, line: str, *more: str) -> None:
        super().__init__(line, Exit.NEEDS_FIXING)
        self.lines = [str(self), *more]  # one for each bad setting, though a command shows only the first


def _expand_path(text: str) -> str:
    if re.search(r"[\x00-\x1f]", text) or text == ":memory:":
        raise ValueError
    try:
        os.fsencode(text)
    except UnicodeEncodeError:  # a service with no locale: the name's bytes are still UTF-8
        text = os.fsdecode(text.encode())
    return os.path.expanduser(os.path.expandvars(text))  # noqa: PTH111 - Path's raises on an unknown user


_TypedPath = Annotated[Path, BeforeValidator(_expand_path)]


class _Settings(BaseModel):
    """A field's alias is its variable, and its description completes the sentence "It must be ..."."""

    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    @classmethod
    def variables(cls) -> dict[str, str]:
        return {str(field.alias): str(field.description) for field in cls.model_fields.values()}

    @classmethod
    def load(cls) -> Self:
        try:
            return cls.model_validate(_given(set(cls.variables())))
        except ValidationError as error:
            # The value is left out: a token pasted on the wrong line must not reach a log.
            names = dict.fromkeys(str(each["loc"][0]) for each in error.errors())
            raise SettingsError(*(f"{name} must be {cls.variables()[name]}." for name in names)) from None

    @classmethod
    def load_if_valid(cls) -> Self | None:
        return None if cls.problems() else cls.load()

    @classmethod
    def problems(cls) -> list[str]:
        try:
            cls.load()
        except SettingsError as error:
            return error.lines
        return []


class StorageSettings(_Settings):
    database: _TypedPath = Field(
        default_factory=lambda: platformdirs.user_data_path("dni-tygodnia", appauthor=False) / "dni.db",
        alias="DNI_DATABASE",
        description="the path of a file (in single quotes or none, if it has backslashes)",
    )


class BackupSettings(StorageSettings):
    backups_on: bool = Field(default=True, alias="DNI_BACKUPS", description="on or off")
    backup_folder: _TypedPath | None = Field(
        default=None,
        alias="DNI_BACKUP_FOLDER",
        description="the path of a folder (in single quotes or none, if it has backslashes)",
    )
    backups_kept: int = Field(
        default=DEFAULT_KEPT,
        ge=0,
        le=MAX_BACKUPS,
        alias="DNI_BACKUP_COUNT",
        description=f"a whole number from 1 to {MAX_BACKUPS}, or 0 for no backups",
    )

    @property
    def backup_policy(self) -> BackupPolicy:
        return BackupPolicy(self.backup_folder, self.backups_kept if self.backups_on else 0)


class TokenSettings(_Settings):
    token: SecretStr | None = Field(
        default=None,
        alias="DISCORD_TOKEN",
        description="the token alone, as copied from the Bot page of Discord's developer portal",
    )

    @field_validator("token", mode="before")
    @classmethod
    def _strip_scheme(cls, text: str) -> str:
        token = re.sub(r"^Bot\s+", "", text, flags=re.IGNORECASE)
        if not re.fullmatch(r"[!-~]+", token):
            raise ValueError
        return token


class ProxySettings(_Settings):
    proxy: Annotated[SecretStr | None, BeforeValidator(proxies.normalised)] = Field(
        default=None,
        alias="DNI_PROXY",
        description="an HTTP proxy, as http://host:port or http://user:password@host:port; SOCKS won't do",
    )

    @property
    def proxy_url(self) -> str | None:
        return self.proxy.get_secret_value() if self.proxy else None


class RunSettings(BackupSettings, ProxySettings, TokenSettings):
    shard_count: int | None = Field(
        default=None,
        ge=1,
        le=MAX_SHARDS,
        alias="DNI_SHARD_COUNT",
        description=f"a whole number from 1 to {MAX_SHARDS}",
    )
    shard_ids: list[int] | None = Field(
        default=None,
        alias="DNI_SHARD_IDS",
        description="a list such as 0,1 or 0-3, with DNI_SHARD_COUNT set to more than each of them",
    )
    metrics_port: int | None = Field(
        default=None, ge=1, le=65535, alias="DNI_METRICS_PORT", description="a port from 1 to 65535"
    )
    metrics_host: str = Field(
        default="127.0.0.1",
        pattern=r"^[\w.:%-]+$",
        alias="DNI_METRICS_HOST",
        description="an address of this machine, such as 127.0.0.1",
    )
    log_level: Annotated[Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(str.upper)] = Field(
        default="INFO", alias="DNI_LOG_LEVEL", description="debug, info, warning or error"
    )
    request_seconds: float = Field(
        default=20, ge=0.5, le=120, alias="DNI_REQUEST_SECONDS", description="a number from 0.5 to 120"
    )
    back_off: bool = Field(default=False, alias="DNI_BACK_OFF", description="true or false")

    @property
    def shares_database(self) -> bool:
        """Whether some of the shards are left to other processes."""
        return self.shard_ids is not None and len(self.shard_ids) != self.shard_count

    @field_validator("shard_ids", mode="before")
    @classmethod
    def _parse_shard_ids(cls, text: str, info: ValidationInfo) -> list[int]:
        ids: set[int] = set()
        for item in re.findall(r"[^,;\s]+", re.sub(r"\s*-\s*", "-", text.strip("[]"))):
            first, dash, last = item.partition("-")
            span = range(int(first), int(last if dash else first) + 1)
            if not span or span[-1] >= (info.data.get("shard_count") or 0):
                raise ValueError
            ids.update(span)
        if not ids:
            raise ValueError
        return sorted(ids)


def misspelt() -> dict[str, str]:
    """Variables that are set and are nearly one of ours, each with the one it resembles."""
    known = RunSettings.variables()
    return {
        name: likely[0]
        for name in sorted(_given(set()))
        if name not in known and (likely := difflib.get_close_matches(name, known, n=1, cutoff=0.85))
    }


def why_no_token() -> str:
    if slips := [name for name, likely in misspelt().items() if likely == "DISCORD_TOKEN"]:
        return f"DISCORD_TOKEN is not set, but {slips[0]} is. Correct its name."
    if ENV_FILE.with_name(".env.txt").exists():
        return "DISCORD_TOKEN is not set, and .env.txt is not read. Rename it to .env."
    return (
        "DISCORD_TOKEN is not set. Copy your bot's token from https://discord.com/developers/applications "
        "and put DISCORD_TOKEN=<the token> in .env, or try `dni demo`."
    )


def _given(wanted: set[str]) -> dict[str, str]:
    environment = {name: value for name, text in os.environ.items() if (value := _unquoted(text))}
    missing = wanted - environment.keys()
    if wanted and not missing:
        return environment
    try:
        return envfile.read(ENV_FILE, missing) | environment
    except envfile.EnvFileError as error:
        raise SettingsError(str(error)) from None


def _unquoted(text: str) -> str:
    """`docker run --env-file` passes a file's quotes and carriage returns on as part of the value."""
    text = text.strip()
    return text[1:-1].strip() if len(text) > 1 and text[0] == text[-1] and text[0] in "\"'" else text
