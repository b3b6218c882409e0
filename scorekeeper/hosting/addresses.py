"""The names and addresses by which this machine is reached."""

import ipaddress
import socket
import time
from collections.abc import Iterator
from functools import lru_cache

import ifaddr

# No public DNS answers for these endings, so another site can't borrow such a name.
HOME_NAMES = (".localhost", ".local", ".lan", ".home", ".home.arpa", ".internal", ".test")
_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "bridge")
_SECONDS_BETWEEN_LOOKS = 5


def own_addresses() -> list[str]:
    """Lists the IPv4 addresses that other devices might reach, the likeliest home network first."""
    found = [
        (adapter.nice_name.lower(), ipaddress.IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    ranked = sorted(
        (
            name.startswith(_VIRTUAL_ADAPTERS) or "virtual" in name,
            not address.is_private,
            not str(address).startswith("192.168."),
            str(address),
        )
        for name, address in found
        if not address.is_loopback and not address.is_link_local
    )
    return [address for *_, address in ranked]


def home_address() -> str:
    return next(iter(own_addresses()), "localhost")


class HomeHosts(list[str]):
    """ALLOWED_HOSTS that follow the machine when it joins another Wi-Fi."""

    def __iter__(self) -> Iterator[str]:
        yield from super().__iter__()
        yield from _own_hosts(int(time.monotonic() // _SECONDS_BETWEEN_LOOKS))


@lru_cache(maxsize=1)
def _own_hosts(_period: int) -> list[str]:
    return [socket.gethostname(), *own_addresses()]


def household_of(address: str) -> str:
    """Returns what a limit on one address counts by. A household has a whole IPv6 network."""
    if ":" in address and "." not in address:
        return str(ipaddress.ip_network(f"{address.partition('%')[0]}/64", strict=False))
    return address
