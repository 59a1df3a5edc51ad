"""What each REST route does. A handler takes a `Call` and returns the JSON of its answer."""

from itertools import islice

from tests.support.loopback import payloads
from tests.support.loopback.channels import LOADING, button_ids

_WEBHOOK = "/webhooks/{application}/{token}"
_MESSAGES = "/channels/{channel}/messages"
ROUTES = {
    "who_am_i": ("GET", "/users/@me"),
    "application": ("GET", "/oauth2/applications/@me"),
    "list_guilds": ("GET", "/users/@me/guilds"),
    "find_gateway": ("GET", "/gateway/bot"),
    "list_commands": ("GET", "/applications/{application}/commands"),
    "register_commands": ("PUT", "/applications/{application}/commands"),
    "acknowledge": ("POST", "/interactions/{interaction}/{token}/callback"),
    "follow_up": ("POST", _WEBHOOK),
    "read_reply": ("GET", _WEBHOOK + "/messages/{message}"),
    "edit_reply": ("PATCH", _WEBHOOK + "/messages/{message}"),
    "delete_reply": ("DELETE", _WEBHOOK + "/messages/{message}"),
    "post": ("POST", _MESSAGES),
    "history": ("GET", _MESSAGES),
    "read": ("GET", _MESSAGES + "/{message}"),
    "edit": ("PATCH", _MESSAGES + "/{message}"),
    "delete": ("DELETE", _MESSAGES + "/{message}"),
    "start_thread": ("POST", "/channels/{channel}/threads"),
    "add_to_thread": ("PUT", "/channels/{channel}/thread-members/{user}"),
}
REPLY, THINK, DEFER_UPDATE, UPDATE, MODAL = 4, 5, 6, 7, 9
INVALID_BODY = 50035
NONCE_SECONDS = 120
TOKEN_SECONDS = 15 * 60


class RejectionError(Exception):
    def __init__(self, status, code, text):
        super().__init__(text)
        self.status, self.code = status, code


class Rest:
    def __init__(self, discord):
        self._discord = discord
        self._by_nonce = {}

    def who_am_i(self, call):
        return payloads.bot_user(call.application_id)

    def application(self, call):
        ours = call.application_id == payloads.APPLICATION_ID
        return self._discord.application if ours else payloads.application(call.application_id)

    def list_guilds(self, call):
        after, limit = int(call.query.get("after", 0)), int(call.query.get("limit", 200))
        guild_ids = sorted(self._discord.gateway.guilds_of(call.application_id))
        return [payloads.listed_guild(each) for each in guild_ids if each > after][:limit]

    def find_gateway(self, call):
        discord = self._discord
        left = max(1000 - discord.gateway.logins, 0)
        limit = {"total": 1000, "remaining": left, "reset_after": 86_400_000, "max_concurrency": 1}
        return {"url": discord.gateway.url, "shards": discord.advised_shards, "session_start_limit": limit}

    def list_commands(self, call):
        translated = call.query.get("with_localizations", "").lower() in ("true", "1")
        commands = self._discord.commands_of[call.application_id]
        return [payloads.listed_command(each, translated) for each in commands]

    def register_commands(self, call):
        """As on Discord, a command that keeps its name keeps its id."""
        if _has_entry_point(self.list_commands(call)) and not _has_entry_point(call.body):
            raise RejectionError(
                400, 50240, "You cannot remove this app's Entry Point command in a bulk update"
            )
        ids = {each["name"]: each["id"] for each in self.list_commands(call)}
        theirs = {"application_id": str(call.application_id), "version": str(payloads.snowflake())}
        self._discord.commands_of[call.application_id] = [
            each | theirs | {"id": ids.get(each["name"], str(payloads.snowflake()))} for each in call.body
        ]
        return [
            payloads.listed_command(each, True) for each in self._discord.commands_of[call.application_id]
        ]

    def acknowledge(self, call):
        asked = self._discord.interactions.get(call.path["token"])
        now = self._discord.time.now()
        if asked and asked.acknowledged_at:
            raise RejectionError(400, 40060, "Interaction has already been acknowledged.")
        if not asked or now - asked.sent_at > self._discord.limits.seconds_to_acknowledge:
            raise RejectionError(404, 10062, "Unknown interaction")
        kind, body = call.body["type"], call.body.get("data") or {}
        if kind != MODAL:
            _checked(body, call.files)
        asked.acknowledged_at = now
        if kind in (REPLY, THINK):
            flags = (body.get("flags") or 0) | (LOADING if kind == THINK else 0)
            asked.original = asked.channel.add(body | {"flags": flags}, call.files, reply_to=asked)
            asked.replies.append(asked.original)
        elif kind == MODAL:
            asked.modal = body
        else:
            asked.original = asked.clicked
            if kind == UPDATE:
                asked.original.edit(body, call.files)
        asked.channel.changed()
        about = {"id": str(asked.id), "type": asked.type}
        if kind in (DEFER_UPDATE, MODAL):
            return {"interaction": about}
        return {
            "interaction": about | {"response_message_id": str(asked.original.id)},
            "resource": {"type": kind, "message": payloads.message(asked.original)},
        }

    def follow_up(self, call):
        asked, body = self._acknowledged(call), _checked(call.body, call.files)
        if asked.original and asked.original.flags & LOADING and not asked.original.deleted:
            # Discord fills in a "thinking" reply instead, which stays as private as it was.
            asked.original.edit(body, call.files)
            return payloads.message(asked.original)
        asked.replies.append(asked.channel.add(body, call.files, reply_to=asked))
        return payloads.message(asked.replies[-1])

    def read_reply(self, call):
        return payloads.message(self._reply(call))

    def edit_reply(self, call):
        return _edit(self._reply(call), call)

    def delete_reply(self, call):
        self._reply(call).delete()

    def post(self, call):
        channel, body = self._channel(call), _checked(call.body, call.files)
        nonce = body.get("nonce")
        earlier = self._by_nonce.get(nonce) if body.get("enforce_nonce") else None
        if earlier and self._discord.time.now() - earlier.posted.at < NONCE_SECONDS:
            return payloads.message(earlier)
        message = channel.add(body, call.files)
        if nonce is not None:
            self._by_nonce[nonce] = message
        return payloads.message(message)

    def history(self, call):
        messages, limit = self._channel(call).messages, int(call.query.get("limit", 50))
        if "after" in call.query:
            messages = [message for message in messages if message.id > int(call.query["after"])][:limit]
        elif "before" in call.query:
            messages = [message for message in messages if message.id < int(call.query["before"])]
        return [payloads.message(message) for message in islice(reversed(messages), limit)]

    def read(self, call):
        return payloads.message(self._message(call))

    def edit(self, call):
        return _edit(self._message(call), call)

    def delete(self, call):
        self._message(call).delete()

    def start_thread(self, call):
        parent = self._channel(call)
        if parent.parent or parent.guild_id is None:
            raise RejectionError(400, 50024, "Cannot execute action on this channel type")
        if not 1 <= len(call.body["name"]) <= 100:
            raise RejectionError(400, INVALID_BODY, "Invalid Form Body: a name has 1 to 100 characters")
        return payloads.channel(self._discord.add_thread(parent, call.body["name"]))

    def add_to_thread(self, call):
        self._channel(call)

    def _acknowledged(self, call):
        asked = self._discord.interactions.get(call.path["token"])
        if not asked or not asked.acknowledged_at:
            raise RejectionError(404, 10015, "Unknown Webhook")
        if self._discord.time.now() - asked.sent_at > TOKEN_SECONDS:
            raise RejectionError(401, 50027, "Invalid Webhook Token")
        return asked

    def _reply(self, call):
        asked, wanted = self._acknowledged(call), call.path["message"]
        if wanted == "@original":
            return _existing(asked.original)
        return _existing(next((reply for reply in asked.replies if str(reply.id) == wanted), None))

    def _channel(self, call):
        if not call.channel:
            raise RejectionError(404, 10003, "Unknown Channel")
        in_our_dms = call.channel.guild_id is None and call.application_id == payloads.APPLICATION_ID
        if not in_our_dms and call.channel.guild_id not in self._discord.gateway.guilds_of(
            call.application_id
        ):
            raise RejectionError(403, 50001, "Missing Access")
        return call.channel

    def _message(self, call):
        return _existing(self._channel(call).log.get(int(call.path["message"])))


def _has_entry_point(commands):
    return any(command.get("type") == payloads.ENTRY_POINT for command in commands)


def _existing(message):
    if message is None or message.deleted:
        raise RejectionError(404, 10008, "Unknown Message")
    return message


def _edit(message, call):
    message.edit(_checked(call.body, call.files), call.files)
    return payloads.message(message)


def _checked(body, files):
    buttons, rows = button_ids(body), body.get("components") or ()
    parts = [part for row in rows for part in row["components"]]
    images = [embed.get("image") or {} for embed in body.get("embeds") or ()]
    alt_texts = [*(file.alt_text for file in files), *(image.get("description") for image in images)]
    broken = {
        "content over 2000 characters": len(body.get("content") or "") > 2000,
        "over 10 embeds or files": max(len(body.get("embeds") or ()), len(files)) > 10,
        "alt text over 1024 characters": any(len(text or "") > 1024 for text in alt_texts),
        "an empty file": any(file.size == 0 for file in files),
        "nonce over 25 characters": len(str(body.get("nonce", ""))) > 25,
        "custom_id over 100 characters": any(len(button) > 100 for button in buttons),
        "over 5 rows, or 5 buttons in one": len(rows) > 5 or any(len(row["components"]) > 5 for row in rows),
        "a label over 80 characters": any(len(part.get("label") or "") > 80 for part in parts),
        "a menu of over 25 items": any(len(part.get("options", ())) > 25 for part in parts),
        "custom_id used twice": len(set(buttons)) < len(buttons),
    }
    for limit, is_broken in broken.items():
        if is_broken:
            raise RejectionError(400, INVALID_BODY, f"Invalid Form Body: {limit}")
    return body
