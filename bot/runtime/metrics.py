"""What the bot counts. `bot.runtime.monitoring` serves it."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

REGISTRY = CollectorRegistry()
ProcessCollector(registry=REGISTRY)
_SECONDS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10)

GAMES = Gauge("dni_games", "Open lobbies and running games.", ["phase"], registry=REGISTRY)
TURNS = Counter("dni_turns", "Turns played.", ["mode"], registry=REGISTRY)
ACKNOWLEDGE_SECONDS = Histogram(
    "dni_acknowledge_seconds", "Time to acknowledge an interaction.", buckets=_SECONDS, registry=REGISTRY
)
DRAW_SECONDS = Histogram(
    "dni_draw_seconds", "Time to draw a turn's pictures, queue included.", buckets=_SECONDS, registry=REGISTRY
)
PICTURES_SHED = Counter("dni_pictures_shed", "Turns sent as text because of load.", registry=REGISTRY)
ERRORS = Counter("dni_errors", "Errors by Discord's code, HTTP status or kind.", ["code"], registry=REGISTRY)
GATEWAY_UP = Gauge("dni_gateway_up", "Whether a shard is connected.", ["shard"], registry=REGISTRY)
