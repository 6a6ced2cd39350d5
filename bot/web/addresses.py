"""This module knows the addresses that the page answers to, and the address that a request really comes from."""

from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

import ifaddr
from aiohttp import web
from yarl import URL

from bot.config import WebConfig

_LOOPBACK = ("localhost", "127.0.0.1", "::1")


class Addresses:
    """A name that is not one of these is refused, so no other site can reach Morph through a name of its own."""

    def __init__(self, config: WebConfig) -> None:
        self._public = URL(config.public_url) if config.public_url else None
        self._proxies = [ip_network(proxy, strict=False) for proxy in config.proxies]
        self._own_names = _names_of(config.host)
        self._names = {*_LOOPBACK, *([self._public.raw_host] if self._public else self._own_names)}
        self._is_proxy = lru_cache(256)(self._is_among_proxies)
        self.port = config.port or 0  # This is set again once the page listens, since 0 asks for any free port.

    @property
    def printed(self) -> list[str]:
        """Return the addresses to tell the operator. The first is the one to open."""
        if self._public:
            return [str(self._public)]
        return [str(URL.build(scheme="http", host=name, port=self.port)) for name in self._own_names]

    @property
    def is_local_only(self) -> bool:
        """Tell whether no other device can open a link."""
        return all(URL(address).raw_host in _LOOPBACK for address in self.printed)

    def answers_to(self, request: web.Request) -> bool:
        return _name_in(request.headers.get("Host", "")) in self._names

    def is_secure(self, request: web.Request) -> bool:
        """Tell whether the browser is on HTTPS, which a proxy provides at the public address."""
        public = self._public
        return bool(public and public.scheme == "https" and _name_in(request.host) == public.raw_host)

    def link(self, request: web.Request, path: str) -> str:
        """Return the whole address of a path, as another device can open it."""
        others = [address for address in self.printed if URL(address).raw_host not in _LOOPBACK]
        is_shareable = not self._public and _name_in(request.host) not in _LOOPBACK
        return (f"http://{request.host}" if is_shareable else (others or self.printed)[0]) + path

    def visitor_address(self, request: web.Request) -> str:
        """Return the address by which a visitor's requests are counted. Only a configured proxy may speak for it."""
        address = request.remote or ""
        if self._proxies and self._is_proxy(address):
            address = request.headers.getall("X-Forwarded-For", [address])[-1].rpartition(",")[2].strip()
        return _network_of(address) if ":" in address else address

    def _is_among_proxies(self, address: str) -> bool:
        parsed = _parsed(address)
        return parsed is not None and any(parsed in network for network in self._proxies)


def _parsed(address: str) -> IPv4Address | IPv6Address | None:
    try:
        parsed = ip_address(address)
    except ValueError:
        return None
    return (parsed.ipv4_mapped if isinstance(parsed, IPv6Address) else None) or parsed


def _network_of(address: str) -> str:
    """Count an IPv6 visitor by their network, since they can choose any address in it."""
    parsed = _parsed(address)
    return str(ip_network((parsed, 64), strict=False) if isinstance(parsed, IPv6Address) else parsed)


@lru_cache(64)
def _name_in(host_header: str) -> str | None:
    try:
        url = URL.build(scheme="http", authority=host_header)
        return url.raw_host if url.raw_user is None and url.raw_password is None else None
    except ValueError:
        return None


def _names_of(host: str) -> list[str]:
    """Return the names of the address that is listened on. For every address, they are the machine's own."""
    if (parsed := _parsed(host)) is None or not parsed.is_unspecified:
        return [host.lower()]
    own = (each.ip if isinstance(each.ip, str) else each.ip[0] for card in ifaddr.get_adapters() for each in card.ips)
    usable = (each for each in map(ip_address, own) if each.version == parsed.version and not each.is_link_local)
    return [str(each) for each in sorted(usable, key=lambda each: not each.is_loopback)]
