"""The proving ground's cases: each is a service of tests/real, its load, and the one cause that limits it.

An overload is a quarter more than the service can take, so its queue builds by seconds but nothing need be lost.
"""

from dataclasses import dataclass, field

from real_loads import Hey, Load, OpenLoop, Wrk

# These are the service's system properties, which tests/real/Service.java explains. Three are for the harness:
# "postgres" asks for a real database, and "partner" for a remote service that serves that many calls at once.
# That service stops answering after "stall_after" calls.
Settings = dict[str, int | str]

SECRET = "Zq7invented4token"
ROOM = 1000


@dataclass(frozen=True)
class Case:
    name: str
    service: str
    settings: Settings
    cause: str | None  # A healthy service has none. A pool that the workers wait for is "waits-on-pool".
    cure: Settings = field(default_factory=dict)  # what really lifts the limit
    load: Load = OpenLoop(40)
    goals: tuple[str, ...] = ()
    may_not_tell: bool = False  # The design lets Poolscope say that it cannot tell, if it then gives no size.
    rests_on: str | None = None  # Advice is allowed only with this caveat.
    attaches_under_load: bool = False
    workers: str = "http-nio"  # a part of the name of the pool whose time the service accounts for
    shares: tuple[str, ...] = ()  # the only kinds of time that can be seen, if not all can
    counts_requests: bool = True
    java: int = 11  # Tomcat 10.1 needs that.

    @property
    def has_closed_loop(self) -> bool:
        return not isinstance(self.load, OpenLoop)


SIX_THREADS: Settings = {"threads": 6, "spare": 6, "work": 190}
EIGHT_THREADS: Settings = {"threads": 8, "spare": 8, "work": 200}
FOUR: Settings = {"size": 4, "held": 125, "work": 60}
TWO: Settings = {"size": 2, "held": 62, "work": 120}
THREE: Settings = {"size": 3, "held": 94, "work": 90}
ONE: Settings = {"held": 31, "work": 150}
FEW: Settings = {"threads": 24}  # Tomcat's own queue then builds too, as if its threads were the limit.
POSTGRES: Settings = {"postgres": "true"}
HANGING: Settings = {"threads": 12, "partner": ROOM, "held": 100}
FULL_PARTNER: Settings = {"threads": 16, "partner": 4, "held": 125, "work": 60}
NO_STALL: Settings = {"stall_after": 10**9}
MORE: Settings = {"size": 8}
MORE_THREADS: Settings = {"threads": 24}
QUICK = ("p99<=400ms",)  # A closed loop loses nothing and always keeps up, so only a goal calls for a change.

CASES = [
    Case("healthy", "TomcatServer", {"threads": 24, "cpu": 8, "work": 150}, None, load=OpenLoop(20)),
    Case("tomcat-threads", "TomcatServer", SIX_THREADS, "overloaded", MORE_THREADS),
    Case("renamed-threads", "Renaming", SIX_THREADS | {"work": 0, "held": 190, "secret": SECRET}, "overloaded",
         MORE_THREADS, attaches_under_load=True),
    Case("jetty", "JettyServer", {"threads": 10, "spare": 8, "work": 250}, "overloaded", MORE_THREADS, workers="qtp"),
    Case("tomcat-under-wrk", "TomcatServer", EIGHT_THREADS, "overloaded", MORE_THREADS, Wrk(24), QUICK),
    Case("tomcat-under-hey", "TomcatServer", EIGHT_THREADS, "overloaded", MORE_THREADS, Hey(24), QUICK),
    Case("healthy-under-wrk", "TomcatServer", {"threads": 24, "work": 200}, None, load=Wrk(10), goals=QUICK),

    Case("tomcat-all-hung", "RemoteCalls", HANGING | {"stall_after": 25}, "hung-workers", NO_STALL,
         attaches_under_load=True),
    Case("hangs-midway", "RemoteCalls", HANGING | {"stall_after": 200}, "hung-workers", NO_STALL),

    Case("hikari", "WithHikari", FOUR, "connection-bound", MORE),
    Case("hikari-postgres", "WithHikari", FOUR | FEW | POSTGRES, "connection-bound", MORE, attaches_under_load=True),
    Case("dbcp2", "WithDbcp", FOUR | POSTGRES, "connection-bound", MORE),
    Case("tomcat-dbcp", "WithTomcatDbcp", FOUR | FEW | POSTGRES, "connection-bound", MORE),
    Case("tomcat-jdbc", "WithTomcatJdbc", FOUR | FEW, "connection-bound", MORE),
    Case("c3p0", "WithC3p0", FOUR | FEW, "connection-bound", MORE),
    Case("commons-pool", "WithCommonsPool", FOUR | FEW, "connection-bound", MORE),
    Case("httpclient4", "WithHttpClient4", TWO | FEW | {"partner": ROOM}, "connection-bound", MORE),
    Case("httpclient5", "WithHttpClient5", TWO | {"partner": ROOM}, "connection-bound", MORE),
    Case("semaphore", "Permits", FOUR | FEW, "connection-bound", MORE),
    Case("semaphore-under-load", "Permits", FOUR, "connection-bound", MORE, attaches_under_load=True),
    Case("virtual-semaphore", "Permits", FOUR | {"virtual": "true"}, "connection-bound", MORE, workers="virtual",
         shares=("semaphore",), java=21),

    Case("synchronized", "Locks", ONE | FEW, "lock-bound", {"held": 10}),
    Case("reentrant-lock", "Locks", ONE | {"reentrant": "true"}, "lock-bound", {"held": 10}),
    Case("hand-made-queue", "HandMade", FOUR | FEW, "hidden-limit", MORE),
    Case("hand-made-notify", "HandMade", FOUR | FEW | {"notify": "true"}, "hidden-limit", MORE),
    # The pool is full all through this recording, so only the count of sleeps tells the polling from work.
    Case("hand-made-polling", "HandMade", FOUR | {"threads": 10, "poll": "true"}, "hidden-limit", MORE,
         may_not_tell=True, attaches_under_load=True),

    Case("search-pool", "InnerPools", THREE | FEW | {"pool": "fixed"}, "waits-on-pool", MORE),
    Case("waits-on-scheduled", "InnerPools", TWO | FEW | {"pool": "scheduled"}, "waits-on-pool", MORE,
         may_not_tell=True),
    Case("common-pool", "InnerPools", THREE | FEW | {"pool": "common"}, "waits-on-pool", MORE, may_not_tell=True),
    Case("common-pool-async", "InnerPools", THREE | {"pool": "common-async", "work": 0}, "waits-on-pool", MORE,
         may_not_tell=True),
    Case("activemq", "Messages", {"size": 2, "work": 42}, "hidden-limit", MORE, OpenLoop(60), may_not_tell=True,
         workers="Session", counts_requests=False),
    Case("async-client", "AsyncCalls", {"partner": ROOM, "held": 200}, None, may_not_tell=True),

    Case("remote-with-room", "RemoteCalls", SIX_THREADS | {"partner": ROOM, "held": 160, "work": 30}, "overloaded",
         MORE_THREADS, rests_on="service-has-room"),
    Case("remote-is-full", "RemoteCalls", FULL_PARTNER, "service-bound", {"partner": 8}, may_not_tell=True),
    # The pool is full all through this recording, which therefore cannot show that the remote service has no room.
    Case("remote-always-full", "RemoteCalls", FULL_PARTNER | {"threads": 10}, "service-bound", {"partner": 8},
         may_not_tell=True, rests_on="service-has-room", attaches_under_load=True),
    Case("hot-row", "WithHikari", ONE | POSTGRES | {"threads": 16, "size": 20, "rows": 1}, "service-bound",
         {"rows": 100}, may_not_tell=True),
]

NOT_IN_DEBIAN = ("Druid", "Jedis", "OpenSearch, for which `search-pool` stands in", "Solr")
