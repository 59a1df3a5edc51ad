"""The loopback Discord: its servers and channels, its users' actions, and the HTTP server."""

import asyncio
import json
import math
import socket
import struct
from functools import partial
from itertools import count
from random import Random

from aiohttp import web

from tests.support.loopback import payloads
from tests.support.loopback.calls import Traffic, read_call
from tests.support.loopback.channels import Channel, Interaction
from tests.support.loopback.faults import Fault, Faults, Hold, Refusal
from tests.support.loopback.gateway import Gateway
from tests.support.loopback.limits import OWN_FOLLOW_UPS, REPORTED, Bucket, allowance_for
from tests.support.loopback.rest import ROUTES, RejectionError, Rest
from tests.support.loopback.timeline import Timeline

TOKEN = "loopback.token.for-tests"
OTHER_TOKEN = "loopback.token.of-another-application"  # which is in no server
_APPLICATIONS = {TOKEN: payloads.APPLICATION_ID, OTHER_TOKEN: payloads.OTHER_APPLICATION_ID}
API = "/api/v10"
_FIRST_GUILD = 200_000_000_000


class LoopbackDiscord:
    def __init__(self, limits=REPORTED, time=None):
        """`time` is a `Timeline` with a file, for a test that moves the time."""
        self.time = time or Timeline()
        self.limits = limits
        self.advised_shards = 1
        self.guilds = {}  # id: channels
        self.channels = {}
        self.interactions = {}  # by token
        self.commands_of = {application_id: [] for application_id in _APPLICATIONS.values()}
        self.application = payloads.application(payloads.APPLICATION_ID)  # a test may change it
        self.nicks = {}  # by user; without one, a person is shown as "user<id>"
        self.locales = {}  # by user; without one, a person's client is in en-US
        self.faults = Faults()
        self.traffic = Traffic()
        self.gateway = Gateway(self.guilds, _APPLICATIONS, self.time, self._one_way)
        self._rest = Rest(self)
        self._delays = Random(0)
        self._buckets = {}  # by channel and allowance
        self._closed_routes = {}  # until when, after a long 429
        self._banned_until = -math.inf
        self._new_guilds = count(_FIRST_GUILD)

    @property
    def late_copies(self):
        return [each for channel in self.channels.values() for each in channel.log.values() if each.late]

    @property
    def commands(self):
        return self.commands_of[payloads.APPLICATION_ID]

    @commands.setter
    def commands(self, commands):
        self.commands_of[payloads.APPLICATION_ID] = commands

    async def __aenter__(self):
        app = web.Application(client_max_size=10 * 2**20)
        app.router.add_get("/gateway", self.gateway.serve)
        for kind, (method, path) in ROUTES.items():
            app.router.add_route(method, API + path, partial(self._serve, kind))
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=4096).start()
        self.port = self._runner.addresses[0][1]
        self.gateway.url = f"ws://127.0.0.1:{self.port}/gateway"
        await self.time.lead()
        return self

    async def __aexit__(self, *_):
        self.gateway.cut()
        await self._runner.cleanup()
        self.time.stop_leading()

    def add_channel(self, guild_id=None):
        """A channel, by default in a new server. New servers go to each shard in turn."""
        guild_id = guild_id or next(self._new_guilds) << 22
        channel = Channel(guild_id, self.time)
        self.channels[channel.id] = channel
        if guild_id in self.guilds:
            self.guilds[guild_id].append(channel)
            self.gateway.dispatch(guild_id, "CHANNEL_CREATE", payloads.channel(channel))
        else:
            self.guilds[guild_id] = [channel]
            self.gateway.dispatch(guild_id, "GUILD_CREATE", payloads.guild(guild_id, [channel]))
        return channel

    def add_thread(self, parent, name="thread"):
        thread = Channel(parent.guild_id, self.time, parent, name)
        self.channels[thread.id] = thread
        self.guilds[parent.guild_id].append(thread)
        parent.threads.append(thread)
        parent.changed()
        created = payloads.channel(thread) | {"newly_created": True}
        self.gateway.dispatch(parent.guild_id, "THREAD_CREATE", created)
        return thread

    def add_dm(self):
        channel = Channel(None, self.time)
        self.channels[channel.id] = channel
        return channel

    def add_entry_point(self):
        """Turn Activities on, which gives the application a command that no overwrite may leave out."""
        self.commands.append(payloads.entry_point())

    def ban(self, seconds):
        """Cloudflare shuts out the bot's address, and answers every request with a page of its own."""
        self._banned_until = self.time.now() + seconds

    def remove_guild(self, guild_id, announced=True):
        """The bot is removed from a server. A session that is lost never hears it announced."""
        del self.guilds[guild_id]
        if announced:
            self.gateway.dispatch(guild_id, "GUILD_DELETE", {"id": str(guild_id)})

    def command(self, channel, user, name, permissions=0, **options):
        return self._send(
            Interaction(channel, user, options=options, command=name),
            payloads.command_data(name, options),
            permissions,
        )

    def click(self, message, user, button, permissions=0):
        asked = Interaction(message.channel, user, message, payloads.COMPONENT, button=button)
        return self._send(asked, {"custom_id": button, "component_type": 2}, permissions)

    def choose(self, message, user, menu, value, permissions=0):
        data = {"custom_id": menu, "component_type": 3, "values": [value]}
        return self._send(Interaction(message.channel, user, message, payloads.COMPONENT), data, permissions)

    def submit(self, opened, *texts):
        """Fill in the modal with which the interaction `opened` was answered."""
        asked = Interaction(opened.channel, opened.user, opened.clicked, payloads.MODAL_SUBMIT)
        return self._send(asked, payloads.filled_in(opened.modal, texts), 0)

    def _send(self, asked, data, permissions):
        self.interactions[asked.token] = asked
        asked.channel.interactions.append(asked)
        nick, locale = self.nicks.get(asked.user), self.locales.get(asked.user, "en-US")
        event = payloads.interaction(asked, data, permissions, nick, locale)
        self.gateway.dispatch(asked.channel.guild_id, "INTERACTION_CREATE", event)
        return asked

    async def _serve(self, kind, request):
        path = request.match_info
        asked = self.interactions.get(path.get("token"))
        channel = asked.channel if asked else self.channels.get(int(path.get("channel", 0)))
        application_id = _APPLICATIONS.get(request.headers.get("Authorization", "").removeprefix("Bot "))
        try:
            call = await read_call(kind, request, channel, application_id)
        except ConnectionError:  # the bot was killed in the middle of an upload
            return _reset(request)
        if asked:
            asked.requests.append(kind)
        await self.time.sleep(self._one_way())
        response = await self._within_limits(call, request)
        await self.time.sleep(self._one_way())
        return response

    def _one_way(self):
        return self._delays.uniform(*self.limits.one_way_seconds)

    async def _within_limits(self, call, request):
        now = self.time.now()
        if now < self._banned_until:
            self.traffic.over_limit["banned"] += 1
            waiting = {"Retry-After": str(math.ceil(self._banned_until - now))}
            return web.Response(
                status=429, text="<html>Error 1015</html>", content_type="text/html", headers=waiting
            )
        if call.is_global and not call.application_id:
            return _json({"code": 0, "message": "401: Unauthorized"}, 401)
        if not self.traffic.admit(call, now):
            self.traffic.over_limit["global"] += 1
            return _rate_limited(1, is_global=True)
        if (closed := self._closed_routes.get(call.route, 0) - now) > 0:
            return _rate_limited(closed, is_global=False)
        allowance = self.limits.for_each_channel and call.channel and allowance_for(call)
        if not allowance:
            return await self._with_faults(call, request)

        bucket = self._buckets.setdefault((call.channel, allowance), Bucket(allowance))
        allowed, announced = bucket.take(now), bucket
        if not allowance.announced:
            announced = self._buckets.setdefault(call.path["token"], Bucket(OWN_FOLLOW_UPS))
            announced.take(now)
        headers = announced.headers(now, self.time.wall())
        if allowed:
            response = await self._with_faults(call, request)
        else:
            self.traffic.over_limit[allowance.name] += 1
            response = _rate_limited(bucket.reset_after(now), is_global=False)
        if response.status < 500:  # which comes from a proxy that knows no buckets
            response.headers.update(headers)
        return response

    async def _with_faults(self, call, request):
        channel = call.channel
        fault, seconds = self.faults.for_call(call)
        if (spoiled := await self._before(call, request, fault, seconds)) is not None:
            return spoiled
        shown = len(channel.log) if channel else 0
        response = self._carry_out(call)
        if not request.transport and channel and len(channel.log) > shown:
            next(reversed(channel.log.values())).late = True
        spoiled = await self._after(request, fault, seconds)
        return response if spoiled is None else spoiled

    async def _before(self, call, request, fault, seconds):
        match fault:
            case Hold(after_effect=False):
                return None if await fault.goes_on() else _reset(request)
            case Refusal(status=429):
                return _json({"code": fault.code, "message": "Refused", "retry_after": 600}, 429)
            case Refusal():
                return _json({"code": fault.code, "message": "Refused"}, fault.status)
            case Fault.RATE_LIMIT:
                return _rate_limited(0.2, is_global=False)
            case Fault.LONG_RATE_LIMIT:
                self._closed_routes[call.route] = self.time.now() + seconds
                return _rate_limited(seconds, is_global=False)
            case Fault.ERROR_BEFORE:
                return web.Response(status=502, text="Bad Gateway")
            case Fault.RESET_BEFORE:
                return _reset(request)
            case Fault.SLOW_BEFORE:
                await self.time.sleep(seconds)
            case Fault.HANG_BEFORE:
                await asyncio.Event().wait()
        return None

    async def _after(self, request, fault, seconds):
        match fault:
            case Hold(after_effect=True):
                return None if await fault.goes_on() else _reset(request)
            case Fault.ERROR_AFTER:
                return web.Response(status=502, text="Bad Gateway")
            case Fault.RESET_AFTER:
                return _reset(request)
            case Fault.SLOW_AFTER:
                await self.time.sleep(seconds)
            case Fault.HANG_AFTER:
                await asyncio.Event().wait()
        return None

    def _carry_out(self, call):
        try:
            answer = getattr(self._rest, call.kind)(call)
        except RejectionError as rejection:
            self.traffic.rejected[call.kind, rejection.code] += 1
            return _json({"code": rejection.code, "message": str(rejection)}, rejection.status)
        return web.Response(status=204) if answer is None else _json(answer)


def _json(answer, status=200):
    # discord.py wants this exact content type, and retries a 429 only if it came through a proxy.
    headers = {"Content-Type": "application/json", "Via": "1.1 loopback"}
    return web.Response(body=json.dumps(answer).encode(), status=status, headers=headers)


def _rate_limited(seconds, is_global):
    answer = {"message": "You are being rate limited.", "retry_after": seconds, "global": is_global}
    response = _json(answer, 429)
    response.headers["Retry-After"] = str(math.ceil(seconds))
    response.headers["X-RateLimit-Scope"] = "global" if is_global else "user"
    if is_global:
        response.headers["X-RateLimit-Global"] = "true"
    return response


def _reset(request):
    if request.transport:
        # With a linger time of zero, closing sends a TCP reset.
        linger = struct.pack("ii", 1, 0)
        request.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, linger)
        request.transport.abort()
    return web.Response()
