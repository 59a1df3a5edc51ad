"""The gateway: sessions, shards, resuming, and the ways a connection is lost."""

import asyncio
import contextlib
import json
from collections import deque

from aiohttp import WSMsgType, web

from tests.support.loopback import payloads
from tests.support.loopback.waiting import Watched

DISPATCH, HEARTBEAT, IDENTIFY, RESUME = 0, 1, 2, 6
RECONNECT, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 7, 9, 10, 11
AUTHENTICATION_FAILED = 4004
_EVENTS_KEPT_FOR_RESUME = 2000


def shard_of(guild_id, shard_count):
    return (guild_id >> 22) % shard_count


class Connection:
    def __init__(self, socket, transport, time, delay):
        self.socket = socket
        self.transport = transport
        self._time, self._delay = time, delay
        self._outbox = asyncio.Queue()

    def send(self, frame):
        self._outbox.put_nowait((self._time.now() + self._delay(), frame))

    def send_op(self, op, data=None):
        self.send(json.dumps({"op": op, "d": data}))

    async def write(self):
        with contextlib.suppress(ConnectionError):
            while True:
                arrives_at, frame = await self._outbox.get()
                await self._time.sleep(arrives_at - self._time.now())
                await self.socket.send_str(frame)


class Session:
    """One shard's stream of events. It outlives its connection, so that it can be resumed."""

    def __init__(self, application_id, shard, connection):
        self.application_id = application_id
        self.id = str(payloads.snowflake())
        self.shard_id, self.shard_count = shard
        self.connection = connection
        self._sequence = 0
        self._sent = deque(maxlen=_EVENTS_KEPT_FOR_RESUME)

    def serves(self, guild_id):
        """DMs, which have no server, go to shard 0."""
        ours = self.application_id == payloads.APPLICATION_ID
        return ours and shard_of(guild_id or 0, self.shard_count) == self.shard_id

    def dispatch(self, event, data):
        self._sequence += 1
        frame = json.dumps({"op": DISPATCH, "t": event, "s": self._sequence, "d": data})
        self._sent.append((self._sequence, frame))
        if self.connection:
            self.connection.send(frame)

    def resume(self, connection, last_seen):
        self.connection = connection
        for sequence, frame in self._sent:
            if sequence > last_seen:
                connection.send(frame)
        self.dispatch("RESUMED", {})


class Gateway(Watched):
    def __init__(self, guilds, applications, time, delay):
        """`delay()` gives the seconds that an event is on its way."""
        super().__init__()
        self.url = None
        self.logins = 0
        self.resumes = 0
        self.refuse_with = None  # a close code with which to answer every login
        self._guilds = guilds
        self._applications = applications  # ids by token
        self._time, self._delay = time, delay
        self._down = False
        self._sessions = []
        self._spans = []  # [session, from, until], one for each connection

    @property
    def connected(self):
        return [session for session in self._sessions if session.connection]

    def reaches(self, guild_id):
        return any(session.serves(guild_id) for session in self.connected)

    def guilds_of(self, application_id):
        return self._guilds if application_id == payloads.APPLICATION_ID else {}

    def times_reaching(self, guild_id):
        """The spans of time, as (from, until), in which a click in that server would have arrived."""
        now = self._time.now()
        return [(start, end or now) for session, start, end in self._spans if session.serves(guild_id)]

    def dispatch(self, guild_id, event, data):
        """Send an event to every session of the server's shard. With none it is lost."""
        for session in self._sessions:
            if session.serves(guild_id):
                session.dispatch(event, data)

    def go_down(self):
        """An outage of the gateway alone: REST works. Connections are refused until `come_up`."""
        self._down = True
        self.cut()

    def come_up(self):
        self._down = False

    def ask_to_reconnect(self):
        for session in self.connected:
            session.connection.send_op(RECONNECT)

    def invalidate_sessions(self):
        for session in self.connected:
            session.connection.send_op(INVALID_SESSION, False)
            self._disconnect(session)
        self._sessions.clear()

    def cut(self):
        for session in self.connected:
            session.connection.transport.abort()

    async def serve(self, request):
        if self._down:
            return web.Response(status=503)
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        connection = Connection(socket, request.transport, self._time, self._delay)
        writer = asyncio.create_task(connection.write())
        connection.send_op(HELLO, {"heartbeat_interval": 41250})
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    await self._receive(connection, json.loads(frame.data))
        finally:
            writer.cancel()
            for session in self._sessions:
                if session.connection is connection:
                    self._disconnect(session)
            self.changed()
        return socket

    def _disconnect(self, session):
        session.connection = None
        self._end_span(session)

    def _end_span(self, session):
        for span in self._spans:
            if span[0] is session and span[2] is None:
                span[2] = self._time.now()

    async def _receive(self, connection, frame):
        op, data = frame["op"], frame["d"]
        if op == HEARTBEAT:
            connection.send_op(HEARTBEAT_ACK)
        elif self._down:  # it was on its way in when the outage began
            connection.transport.abort()
        elif op == IDENTIFY:
            self.logins += 1
            if self.refuse_with or data["token"] not in self._applications:
                await connection.socket.close(code=self.refuse_with or AUTHENTICATION_FAILED)
            else:
                self._identify(
                    connection, self._applications[data["token"]], tuple(data.get("shard", (0, 1)))
                )
        elif op == RESUME:
            self._resume(connection, data["session_id"], data["seq"])
        self.changed()

    def _identify(self, connection, application_id, shard):
        session = Session(application_id, shard, connection)
        self._sessions = [
            *(old for old in self._sessions if old.connection or (old.shard_id, old.shard_count) != shard),
            session,
        ]
        self._spans.append([session, self._time.now(), None])
        guild_ids = [guild_id for guild_id in self._guilds if session.serves(guild_id)]
        ready = {
            "v": 10,
            "user": payloads.bot_user(application_id),
            "application": {"id": str(application_id), "flags": 0},
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": shard,
            "guilds": [{"id": str(guild_id), "unavailable": True} for guild_id in guild_ids],
        }
        session.dispatch("READY", ready)
        for guild_id in guild_ids:
            session.dispatch("GUILD_CREATE", payloads.guild(guild_id, self._guilds[guild_id]))

    def _resume(self, connection, session_id, last_seen):
        for session in self._sessions:
            if session.id == session_id:
                self.resumes += 1
                self._disconnect(session)
                self._spans.append([session, self._time.now(), None])
                session.resume(connection, last_seen)
                return
        connection.send_op(INVALID_SESSION, False)
