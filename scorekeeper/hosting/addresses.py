"""The names and addresses by which this machine is reached."""

import ipaddress
import os
import re
import socket
import time
from collections.abc import Iterator
from functools import lru_cache

import ifaddr
import psutil

# No public DNS answers for these endings, so another site can't borrow such a name.
HOME_NAMES = (".localhost", ".local", ".lan", ".home", ".home.arpa", ".internal", ".test")
NO_NETWORK = "localhost"
# No phone is on a container's network. One may be on a virtual machine's bridge, or a VPN.
_OF_CONTAINERS = re.compile(r"docker|br-[0-9a-f]{12}|veth|podman|cni|virbr|lx[cd]br")
_VIRTUAL = re.compile(r"br-|vmnet|vbox|u?tun|bridge|tailscale|wg|.*virtual")
_SECONDS_BETWEEN_LOOKS = 5


def named_hosts() -> list[str]:
    return os.environ.get("HANDFOOT_HOSTS", "").replace(",", " ").split()


def home_hosts() -> list[str]:
    """Lists the names and addresses to give to phones, the likeliest first."""
    named = [host for host in named_hosts() if not host.startswith((".", "*"))]
    up = _addresses_that_are_up()
    ranked = sorted(
        (
            bool(_VIRTUAL.match(name)),
            not address.is_private,
            not str(address).startswith("192.168."),
            str(address),
        )
        for name, address in _adapters()
        if str(address) in up and not _OF_CONTAINERS.match(name)
    )
    if not (hosts := [*named, *(address for *_, address in ranked)]):
        return [NO_NETWORK]
    own_name = socket.gethostname().partition(".")[0].lower()
    is_usable = re.fullmatch(r"[a-z0-9-]+", own_name) and own_name != "localhost"
    return list(dict.fromkeys([*hosts, f"{own_name}.local"] if is_usable else hosts))


def _adapters() -> list[tuple[str, ipaddress.IPv4Address]]:
    """Lists each IPv4 address that another device might reach, after its adapter's name."""
    found = [
        (adapter.nice_name.lower(), ipaddress.IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    return [(name, ip) for name, ip in found if not ip.is_loopback and not ip.is_link_local]


def _addresses_that_are_up() -> set[str]:
    """An adapter keeps its address when it is unplugged, and ifaddr doesn't say so."""
    down = {name for name, state in psutil.net_if_stats().items() if not state.isup}
    adapters = psutil.net_if_addrs().items()
    return {each.address for name, addresses in adapters if name not in down for each in addresses}


class HomeHosts(list[str]):
    """ALLOWED_HOSTS that follow the machine when it joins another Wi-Fi."""

    def __iter__(self) -> Iterator[str]:
        yield from super().__iter__()
        yield from _own_hosts(int(time.monotonic() // _SECONDS_BETWEEN_LOOKS))


@lru_cache(maxsize=1)
def _own_hosts(_period: int) -> list[str]:
    return [socket.gethostname(), *(str(address) for _, address in _adapters())]


def household_of(address: str) -> str:
    """Returns what a limit on one address counts by. A household has a whole IPv6 network."""
    if ":" in address and "." not in address:
        return str(ipaddress.ip_network(f"{address.partition('%')[0]}/64", strict=False))
    return address
