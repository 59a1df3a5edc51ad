"""What each REST route does. A handler takes a `Call` and returns the JSON of its answer."""

import time
from itertools import islice

from tests.support.loopback import payloads
from tests.support.loopback.channels import LOADING, button_ids

_WEBHOOK = "/webhooks/{application}/{token}"
_MESSAGES = "/channels/{channel}/messages"
ROUTES = {
    "who_am_i": ("GET", "/users/@me"),
    "application": ("GET", "/oauth2/applications/@me"),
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
}
REPLY, THINK, DEFER_UPDATE, UPDATE = 4, 5, 6, 7
INVALID_BODY = 50035
NONCE_SECONDS = 120


class RejectionError(Exception):
    def __init__(self, status, code, text):
        super().__init__(text)
        self.status, self.code = status, code


class Rest:
    def __init__(self, discord):
        self._discord = discord
        self._by_nonce = {}

    def who_am_i(self, call):
        return payloads.BOT_USER

    def application(self, call):
        return payloads.APPLICATION

    def find_gateway(self, call):
        limit = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
        discord = self._discord
        return {"url": discord.gateway.url, "shards": discord.advised_shards, "session_start_limit": limit}

    def list_commands(self, call):
        return self._discord.commands

    def register_commands(self, call):
        ours = {"application_id": str(payloads.APPLICATION_ID)}
        self._discord.commands = [each | ours | {"id": str(payloads.snowflake())} for each in call.body]
        return self._discord.commands

    def acknowledge(self, call):
        asked = self._discord.interactions.get(call.path["token"])
        now = time.monotonic()
        if asked and asked.acknowledged_at:
            raise RejectionError(400, 40060, "Interaction has already been acknowledged.")
        if not asked or now - asked.sent_at > self._discord.seconds_to_acknowledge:
            raise RejectionError(404, 10062, "Unknown interaction")
        kind, body = call.body["type"], _checked(call.body.get("data") or {}, call.files)
        asked.acknowledged_at = now
        if kind in (REPLY, THINK):
            flags = (body.get("flags") or 0) | (LOADING if kind == THINK else 0)
            asked.original = asked.channel.add(body | {"flags": flags}, call.files, by_webhook=True)
            asked.replies.append(asked.original)
        else:
            asked.original = asked.clicked
            if kind == UPDATE:
                asked.original.edit(body, call.files)
        asked.channel.changed()
        about = {"id": str(asked.id), "type": 3 if asked.clicked else 2}
        if kind == DEFER_UPDATE:
            return {"interaction": about}
        return {
            "interaction": about | {"response_message_id": str(asked.original.id)},
            "resource": {"type": kind, "message": payloads.message(asked.original)},
        }

    def follow_up(self, call):
        asked, body = self._acknowledged(call), _checked(call.body, call.files)
        if asked.original.flags & LOADING and not asked.original.deleted:
            # Discord fills in a "thinking" reply instead, which stays as private as it was.
            asked.original.edit(body, call.files)
            return payloads.message(asked.original)
        asked.replies.append(asked.channel.add(body, call.files, by_webhook=True))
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
        if earlier and time.monotonic() - earlier.posted.at < NONCE_SECONDS:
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

    def _acknowledged(self, call):
        asked = self._discord.interactions.get(call.path["token"])
        if not asked or not asked.acknowledged_at:
            raise RejectionError(404, 10015, "Unknown Webhook")
        return asked

    def _reply(self, call):
        asked, wanted = self._acknowledged(call), call.path["message"]
        if wanted == "@original":
            return _existing(asked.original)
        return _existing(next((reply for reply in asked.replies if str(reply.id) == wanted), None))

    def _channel(self, call):
        if channel := self._discord.channels.get(int(call.path["channel"])):
            return channel
        raise RejectionError(404, 10003, "Unknown Channel")

    def _message(self, call):
        return _existing(self._channel(call).log.get(int(call.path["message"])))


def _existing(message):
    if message is None or message.deleted:
        raise RejectionError(404, 10008, "Unknown Message")
    return message


def _edit(message, call):
    message.edit(_checked(call.body, call.files), call.files)
    return payloads.message(message)


def _checked(body, files):
    buttons = button_ids(body)
    broken = {
        "content over 2000 characters": len(body.get("content") or "") > 2000,
        "over 10 embeds or files": max(len(body.get("embeds") or ()), len(files)) > 10,
        "alt text over 1024 characters": any(len(file.alt_text or "") > 1024 for file in files),
        "an empty file": any(file.size == 0 for file in files),
        "nonce over 25 characters": len(str(body.get("nonce", ""))) > 25,
        "custom_id over 100 characters": any(len(button) > 100 for button in buttons),
        "custom_id used twice": len(set(buttons)) < len(buttons),
    }
    for limit, is_broken in broken.items():
        if is_broken:
            raise RejectionError(400, INVALID_BODY, f"Invalid Form Body: {limit}")
    return body
