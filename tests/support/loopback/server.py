"""The loopback Discord: its servers and channels, its users' actions, and the HTTP server."""

import json
import math
import socket
import struct
from functools import partial

from aiohttp import web

from tests.support.loopback import payloads
from tests.support.loopback.calls import Traffic, read_call
from tests.support.loopback.channels import Channel, Interaction
from tests.support.loopback.faults import Fault, Faults, Hold
from tests.support.loopback.gateway import Gateway
from tests.support.loopback.rest import ROUTES, RejectionError, Rest

TOKEN = "loopback.token.for-tests"
API = "/api/v10"
_FIRST_GUILD = 200_000_000_000


class LoopbackDiscord:
    def __init__(self, seconds_to_acknowledge=math.inf):
        """Discord allows 3 s to acknowledge. By default there is no limit, for busy machines."""
        self.seconds_to_acknowledge = seconds_to_acknowledge
        self.advised_shards = 1
        self.guilds = {}  # id: channels
        self.channels = {}
        self.interactions = {}  # by token
        self.commands = []
        self.faults = Faults()
        self.traffic = Traffic()
        self.gateway = Gateway(self.guilds, TOKEN)
        self._rest = Rest(self)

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
        return self

    async def __aexit__(self, *_):
        self.gateway.cut()
        await self._runner.cleanup()

    def add_channel(self, guild_id=None):
        """A channel, by default in a new server. New servers go to each shard in turn."""
        guild_id = guild_id or (_FIRST_GUILD + len(self.guilds)) << 22
        channel = Channel(guild_id)
        self.channels[channel.id] = channel
        if guild_id in self.guilds:
            self.guilds[guild_id].append(channel)
            self.gateway.dispatch(guild_id, "CHANNEL_CREATE", payloads.text_channel(channel))
        else:
            self.guilds[guild_id] = [channel]
            self.gateway.dispatch(guild_id, "GUILD_CREATE", payloads.guild(guild_id, [channel]))
        return channel

    def command(self, channel, user, name, permissions=0, **options):
        return self._send(Interaction(channel, user), payloads.command_data(name, options), permissions)

    def click(self, message, user, button, permissions=0):
        data = {"custom_id": button, "component_type": 2}
        return self._send(Interaction(message.channel, user, message), data, permissions)

    def _send(self, asked, data, permissions):
        self.interactions[asked.token] = asked
        event = payloads.interaction(asked, data, permissions)
        self.gateway.dispatch(asked.channel.guild_id, "INTERACTION_CREATE", event)
        return asked

    async def _serve(self, kind, request):
        try:
            call = await read_call(kind, request)
        except ConnectionError:  # the bot was killed in the middle of an upload
            return _reset(request)
        if asked := self.interactions.get(call.path.get("token")):
            asked.requests.append(kind)
        if call.is_global and request.headers.get("Authorization") != f"Bot {TOKEN}":
            return _json({"code": 0, "message": "401: Unauthorized"}, 401)
        if not self.traffic.admit(call):
            return _rate_limited(1, is_global=True)

        fault = self.faults.for_call(call)
        if isinstance(fault, Hold):
            if not fault.after_effect and not await fault.goes_on():
                return _reset(request)
        elif fault is Fault.RATE_LIMIT:
            return _rate_limited(0.2, is_global=False)
        elif fault is Fault.ERROR_BEFORE:
            return web.Response(status=502, text="Bad Gateway")
        elif fault is Fault.RESET_BEFORE:
            return _reset(request)

        response = self._carry_out(call)

        if isinstance(fault, Hold):
            if fault.after_effect and not await fault.goes_on():
                return _reset(request)
        elif fault is Fault.ERROR_AFTER:
            return web.Response(status=504, text="Gateway Timeout")
        elif fault is Fault.RESET_AFTER:
            return _reset(request)
        return response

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
    return _json({"message": "You are being rate limited.", "retry_after": seconds, "global": is_global}, 429)


def _reset(request):
    if request.transport:
        # With a linger time of zero, closing sends a TCP reset.
        linger = struct.pack("ii", 1, 0)
        request.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, linger)
        request.transport.abort()
    return web.Response()
