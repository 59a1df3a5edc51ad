import codecs
import re
from pathlib import Path

import pytest

from bot import settings
from bot.settings import SettingsError
from tests.support.shell import ROOT

TOKEN = "MTA1.Gx-_y.not-a-real-token"
PLAIN = f"# żółć\nDISCORD_TOKEN={TOKEN}\nDNI_SHARD_COUNT=2\n"


def load(saved):
    Path(".env").write_bytes(saved.encode() if isinstance(saved, str) else saved)
    return settings.load()


def problem(saved):
    with pytest.raises(SettingsError) as refusal:
        load(saved)
    assert refusal.value.code == 78
    assert TOKEN not in str(refusal.value)
    return str(refusal.value)


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (b"", "cp1250"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
    ],
)
def test_env_is_read_however_it_was_saved(mark, encoding, ending):
    loaded = load(mark + PLAIN.replace("\n", ending).encode(encoding))
    assert (loaded.token.get_secret_value(), loaded.shard_count) == (TOKEN, 2)


@pytest.mark.parametrize(
    "line",
    [
        'DISCORD_TOKEN="{}"',
        "DISCORD_TOKEN='{}'",
        "DISCORD_TOKEN=“{}”",
        "  DISCORD_TOKEN = {}  ",
        "DISCORD_TOKEN\t=\u00a0{}\u200b",
        "export DISCORD_TOKEN={}",
        "discord_token={}",
        "DISCORD_TOKEN=Bot {}",
        'export DISCORD_TOKEN = "Bot {}" # mine',
        "DISCORD_TOKEN={} # mine",
        "\ufeffDISCORD_TOKEN={}",
        "DISCORD_TOKEN=\nDISCORD_TOKEN={}",
        "DISCORD_TOKEN={}\nDISCORD_TOKEN=",
        'OTHER="unclosed\nnot a setting\nDISCORD_TOKEN={}\nLAST="x"',
    ],
)
def test_the_token_is_read_however_it_was_typed(line):
    assert load(line.format(TOKEN)).token.get_secret_value() == TOKEN


def test_a_line_that_powershell_appended_to_a_utf8_file_is_named():
    saved = b"DISCORD_TOKEN=\nDNI_SHARD_COUNT=2\n" + f"DISCORD_TOKEN={TOKEN}\r\n".encode("utf-16-le")
    assert problem(saved) == "Line 3 of .env cannot be read: save the file as UTF-8."


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be", "utf-32"])
def test_a_file_in_another_encoding_is_named(encoding):
    assert "save the file as UTF-8" in problem(PLAIN.encode(encoding))


@pytest.mark.parametrize("value", ["{}", '"{}"\r', " Bot {} "])
def test_the_environment_wins_over_the_file(value, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", value.format("from.the.environment"))
    assert load(PLAIN).token.get_secret_value() == "from.the.environment"


@pytest.mark.parametrize(
    "saved", ["", "DISCORD_TOKEN=", 'DISCORD_TOKEN=""', "DISCORD_TOKEN= # paste it here"]
)
def test_an_empty_token_is_no_token(saved):
    assert load(saved).token is None


def test_the_defaults_need_no_file(tmp_path):
    Path(".env").mkdir()
    loaded = settings.load()
    assert loaded.database.is_relative_to(tmp_path / "home")
    assert (loaded.shard_count, loaded.metrics_port, loaded.metrics_host) == (None, None, "127.0.0.1")


@pytest.mark.parametrize(
    "line",
    [
        f"DISCORD_TOKEN={TOKEN} and more",
        f"DISCORD_TOKEN={TOKEN}ż",
        f'DISCORD_TOKEN="{TOKEN}',
        f"DISCORD_TOKEN: {TOKEN}",
        f'"DISCORD_TOKEN={TOKEN}"',
        f"set DISCORD_TOKEN={TOKEN}",
        f"DNI_SHARD_COUNT={TOKEN}",
        "DNI_SHARD_COUNT=0",
        "DNI_SHARD_IDS=0",
        "DNI_SHARD_IDS=2\nDNI_SHARD_COUNT=2",
        "DNI_SHARD_IDS=-1\nDNI_SHARD_COUNT=2",
        "DNI_SHARD_IDS=1-0\nDNI_SHARD_COUNT=2",
        "DNI_SHARD_IDS=0-99999999999999999999999\nDNI_SHARD_COUNT=2",
        "DNI_SHARD_IDS=one\nDNI_SHARD_COUNT=2",
        "DNI_SHARD_IDS=,\nDNI_SHARD_COUNT=2",
        "DNI_METRICS_PORT=70000",
        "DNI_METRICS_HOST=http://localhost/",
        "DNI_LOG_LEVEL=loud",
        "DNI_BACKUPS=weekly",
        "DNI_BACKUP_COUNT=-1",
        "DNI_REQUEST_SECONDS=0",
        "DNI_REQUEST_SECONDS=nan",
        "DNI_PROXY=socks5://proxy.example:1080",
        "DNI_PROXY=socks5://ala:kot@proxy.example:1080",
        "DNI_PROXY=http://proxy.example:99999",
        "DNI_PROXY=http://proxy.example/wpad.pac",
        "DNI_PROXY=http://ala:żółć@proxy.example:3128",
        "DNI_PROXY=http://[:::]:3128",
        f"DNI_PROXY={TOKEN}",
        "DNI_PROXY=http://ala:k/t@proxy.example:3128",
        "DNI_PROXY=http://ala:12#t@proxy.example:3128",
        "DNI_DATABASE=:memory:",
        r'DNI_DATABASE="C:\new\dni.db"',
    ],
)
def test_a_bad_setting_is_named_but_never_quoted(line):
    assert problem(line).startswith(re.search(r"(DNI|DISCORD)_\w+", line)[0])


def test_a_path_in_a_legacy_encoding_is_refused_rather_than_guessed():
    assert "UTF-8" in problem("DNI_DATABASE=żółć.db".encode("cp1250"))


@pytest.mark.parametrize("ids", ["0,2,3", "3, 2, 0", "0 2 3", "[0, 2, 3]", "0,2-3", "0, 2 - 3,"])
def test_shard_ids_are_a_list_or_ranges(ids):
    assert load(f"DNI_SHARD_COUNT=4\nDNI_SHARD_IDS={ids}").shard_ids == [0, 2, 3]


@pytest.mark.parametrize("path", ["~/gry/środa.db", "$HOME/gry/środa.db", '"${HOME}/gry/środa.db"'])
def test_the_database_path_may_name_the_home_folder(path, tmp_path):
    assert load(f"DNI_DATABASE={path}").database == tmp_path / "home" / "gry" / "środa.db"


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("proxy.example:3128", "http://proxy.example:3128"),
        ("HTTPS://proxy.example/", "https://proxy.example"),
        ("http://[::1]:8080", "http://[::1]:8080"),
        ("ala:k%40t@proxy.example:1", "http://ala:k%40t@proxy.example:1"),
        ("'http://ala:k@t%2F@proxy.example:1'", "http://ala:k%40t%2F@proxy.example:1"),
    ],
)
def test_a_proxy_is_read_however_it_was_typed(typed, url):
    loaded = load(f"DNI_PROXY={typed}")
    assert loaded.proxy_url == url
    assert "ala" not in repr(loaded.proxy)


@pytest.mark.parametrize(
    ("line", "kept"),
    [
        ("", 7),
        ("DNI_BACKUP_COUNT=30", 30),
        ("DNI_BACKUP_COUNT=0", 0),
        ("DNI_BACKUPS=Off", 0),
        ("DNI_BACKUPS=no", 0),
    ],
)
def test_backups_can_be_counted_or_turned_off(line, kept, tmp_path):
    policy = load(f"DNI_BACKUP_FOLDER=~/kopie\n{line}").backup_policy
    assert (policy.folder, policy.kept) == (tmp_path / "home" / "kopie", kept)


def test_lines_that_are_not_ours_are_passed_over_in_silence(caplog):
    loaded = load('OTHER="unclosed\nDNI_BACK_OFF=maybe\nOLD_DISCORD_TOKEN=x\nDNI_DATABASE=a.db')
    assert (loaded.database, loaded.token, caplog.records) == (Path("a.db"), None, [])


def test_the_example_file_is_valid_and_it_and_the_manual_name_every_setting():
    example = (ROOT / ".env.example").read_text()
    assert load(example).token is None
    assert load(example.replace("# DNI_", "DNI_")).shard_ids == [0, 1]
    manual = (ROOT / "docs" / "hosting.md").read_text(encoding="utf-8")
    for name in settings.VARIABLES:
        assert f"{name}=" in example
        assert f"| `{name}` |" in manual
