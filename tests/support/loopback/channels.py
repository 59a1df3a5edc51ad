"""What the users of the loopback Discord see: channels, messages and their own interactions."""

import re
from dataclasses import dataclass

from tests.support.loopback.payloads import COMMAND, snowflake
from tests.support.loopback.waiting import Watched

EPHEMERAL = 1 << 6
LOADING = 1 << 7
READING_SECONDS = 0.6  # a quicker press could be a double tap
_MENTION = re.compile(r"<@(\d+)>")


@dataclass(frozen=True, slots=True)
class File:
    id: int
    name: str
    size: int
    alt_text: str | None


@dataclass(frozen=True, slots=True)
class Posted:
    """A message as it appeared at one moment, whatever became of it."""

    at: float
    content: str
    buttons: tuple[str, ...]
    files: tuple[File, ...]
    pings: tuple[int, ...] = ()  # the people whom it notified
    labels: tuple[str, ...] = ()  # of the buttons
    mark: int | None = None  # the first button's own number

    @property
    def last_mention(self):
        mentions = _MENTION.findall(self.content)
        return int(mentions[-1]) if mentions else None

    def buttons_for(self, *actions):
        return _for_actions(self.buttons, actions)


class Message:
    def __init__(self, channel, body, files, reply_to):
        self.created = channel.time.wall()
        self.id = snowflake(self.created)
        self.channel = channel
        self.reply_to = reply_to  # the interaction whose webhook sent it, if one did
        self.flags = body.get("flags") or 0
        self.content = ""
        self.embeds, self.components, self.files, self.buttons = [], [], [], ()
        self._take(body, files)
        self.posted = self._as_it_is(_pings(body))
        self.history = [self.posted]  # and then what each edit made of it
        self.deleted_at = None
        self.late = False  # it landed after the bot had hung up

    def __repr__(self):
        return f"<Message {self.id} {self.content!r} {self.buttons}>"

    @property
    def private(self):
        return bool(self.flags & EPHEMERAL)

    @property
    def edits(self):
        return len(self.history) - 1

    @property
    def deleted(self):
        return self.deleted_at is not None

    @property
    def embed_alt_texts(self):
        return [embed["image"].get("description") for embed in self.embeds if "image" in embed]

    @property
    def last_mention(self):
        return self.history[-1].last_mention

    @property
    def mark(self):
        return self.history[-1].mark

    def buttons_for(self, *actions):
        return _for_actions(self.buttons, actions)

    def edit(self, body, files):
        self.flags &= ~LOADING
        self._take(body, files)
        self.history = [*self.history, self._as_it_is()]
        self.channel.changed()

    def delete(self):
        self.deleted_at, self.buttons = self.channel.time.now(), ()
        self.channel.changed()

    def _as_it_is(self, pings=()):
        buttons, now = _buttons(self.components), self.channel.time.now()
        labels, mark = (
            tuple(each.get("label", "") for each in buttons),
            buttons[0].get("id") if buttons else None,
        )
        return Posted(now, self.content, self.buttons, tuple(self.files), pings, labels, mark)

    def _take(self, body, files):
        if "content" in body:
            self.content = body["content"] or ""
        if "embeds" in body:
            self.embeds = body["embeds"] or []
        if "components" in body:
            self.components = body["components"] or []
            self.buttons = button_ids(body)
        if "attachments" in body:
            kept = {str(entry["id"]) for entry in body["attachments"] or ()}
            self.files = [file for file in self.files if str(file.id) in kept]
        self.files += files


def _for_actions(buttons, actions):
    return [button for button in buttons if button.split(":")[1] in actions]


def _pings(body):
    allowed = body.get("allowed_mentions") or {"parse": ["users"]}
    mentioned = dict.fromkeys(_MENTION.findall(body.get("content") or ""))
    named = {str(user) for user in allowed.get("users", ())}
    return tuple(int(user) for user in mentioned if "users" in allowed.get("parse", ()) or user in named)


def button_ids(body):
    return tuple(button["custom_id"] for button in _buttons(body.get("components") or ()))


def _buttons(rows):
    return [each for row in rows for each in row["components"] if "custom_id" in each]


class Channel(Watched):
    """A server's text channel, a thread of `parent`, or with no server a person's DMs."""

    def __init__(self, guild_id, time, parent=None, name="game"):
        super().__init__()
        self.id = snowflake(time.wall())
        self.guild_id, self.time, self.parent, self.name = guild_id, time, parent, name
        self.threads = []
        self.interactions = []
        self.log = {}  # every public message by id, oldest first, deleted ones too

    @property
    def messages(self):
        return [message for message in self.log.values() if not message.deleted]

    def add(self, body, files, reply_to=None):
        message = Message(self, body, files, reply_to)
        if not message.private:
            self.log[message.id] = message
        self.changed()
        return message

    def newest_with(self, *actions):
        """The newest message that still has a button for one of the actions."""
        for message in reversed(self.log.values()):
            if not message.deleted and message.buttons_for(*actions):
                return message
        return None


class Interaction:
    """A command, a click or a submitted modal. Wait for its changes on its channel."""

    def __init__(self, channel, user, clicked=None, type=COMMAND, options=None, button="", command=""):
        # People read before they press. So that no test need wait for that, the id's time does.
        read_at = clicked.created + READING_SECONDS if clicked else 0
        self.id = snowflake(max(channel.time.wall(), read_at))
        self.type = type
        self.button, self.command = button, command
        self.options = options or {}
        self.token = f"token{self.id}"
        self.channel = channel
        self.user = user
        self.clicked = clicked
        self.sent_at = channel.time.now()
        self.acknowledged_at = None
        self.original = None  # what "@original" names
        self.modal = None
        self.replies = []
        self.requests = []  # the kinds of request that the bot made with this token

    def __repr__(self):
        return f"<Interaction {self.button or self.command} {self.requests} {self.replies}>"

    @property
    def private_reply(self):
        return next((reply for reply in self.replies if reply.private and not reply.flags & LOADING), None)

    @property
    def public_reply(self):
        return next((reply for reply in self.replies if not reply.private), None)
