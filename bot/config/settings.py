"""Settings, from the environment and then `.env`. Each command asks only for those it uses."""

import difflib
import os
import re
from pathlib import Path
from typing import Literal, Self

import platformdirs
from pydantic import BaseModel, ConfigDict, Field, SecretStr, ValidationError, ValidationInfo, field_validator

from bot.config import envfile
from bot.runtime.exits import CommandError, Exit

ENV_FILE = Path(".env")
MAX_SHARDS = 4096  # about ten million servers; a larger number is a typing error


class SettingsError(CommandError):
    def __init__(self, line: str) -> None:
        super().__init__(line, Exit.NEEDS_FIXING)


class _Settings(BaseModel):
    """A field's alias is its variable, and its description completes the sentence "It must be ..."."""

    model_config = ConfigDict(frozen=True, hide_input_in_errors=True)

    @classmethod
    def variables(cls) -> dict[str, str]:
        return {str(field.alias): str(field.description) for field in cls.model_fields.values()}

    @classmethod
    def load(cls) -> Self:
        variables = cls.variables()
        try:
            return cls.model_validate(_given(set(variables)))
        except ValidationError as error:
            # The value is left out: a token pasted on the wrong line must not reach a log.
            name = str(error.errors()[0]["loc"][0])
            raise SettingsError(f"{name} must be {variables[name]}.") from None


class StorageSettings(_Settings):
    database: Path = Field(
        default_factory=lambda: platformdirs.user_data_path("dni-tygodnia", appauthor=False) / "dni.db",
        alias="DNI_DATABASE",
        description="the path of a file (in single quotes or none, if it has backslashes)",
    )

    @field_validator("database", mode="before")
    @classmethod
    def _expand_path(cls, text: str) -> str:
        if re.search(r"[\x00-\x1f]", text) or text == ":memory:":
            raise ValueError
        try:
            os.fsencode(text)
        except UnicodeEncodeError:  # a service with no locale: the name's bytes are still UTF-8
            text = os.fsdecode(text.encode())
        return os.path.expanduser(os.path.expandvars(text))  # noqa: PTH111 - Path's raises on an unknown user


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


class RunSettings(StorageSettings, TokenSettings):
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
    log_level: Literal["DEBUG", "INFO", "WARNING", "ERROR"] = Field(
        default="INFO", alias="DNI_LOG_LEVEL", description="debug, info, warning or error"
    )
    back_off: bool = Field(default=False, alias="DNI_BACK_OFF", description="true or false")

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

    @field_validator("log_level", mode="before")
    @classmethod
    def _upper_case(cls, text: str) -> str:
        return text.upper()


def misspelt() -> dict[str, str]:
    """Variables that are set and are nearly one of ours, each with the one it resembles."""
    known = RunSettings.variables()
    return {
        name: likely[0]
        for name in sorted(_given(set()))
        if name not in known and (likely := difflib.get_close_matches(name, known, n=1, cutoff=0.85))
    }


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
