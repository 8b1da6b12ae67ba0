"""This computer's private addresses, with the one that phones are likeliest to reach first."""

import re
import socket
from ipaddress import AddressValueError, IPv4Address, IPv4Network
from typing import NamedTuple

import psutil

from tabletop.core.phrases import tr
from tabletop.core.refusal import Refusal, quoted, require

FIRST_PORT = 8737
_LOWEST_PORT, _HIGHEST_PORT = 1024, 65535
# In the order in which home routers use them. The last two are a carrier's and a self-given one.
_PRIVATE = tuple(
    IPv4Network(network)
    for network in (
        "192.168.0.0/16",
        "10.0.0.0/8",
        "172.16.0.0/12",
        "100.64.0.0/10",
        "169.254.0.0/16",
    )
)
_VIRTUAL = re.compile(
    r"(?i)^(br-|bridge\d|cni|docker|ipsec|lx[cd]|podman|ppp|tap|u?tun|veth|virbr|vmnet|wg|zt)"
    r"|hyper-v|nordlynx|tailscale|vbox|virtual|vmware|vpn|wireguard|zerotier"
)
# Windows names VirtualBox's adapter “Ethernet 2”, so only its usual network gives it away.
_VIRTUALBOX = IPv4Network("192.168.56.0/24")
# What a system gives itself to translate IPv4 on a network that has only IPv6.
_TRANSLATED = IPv4Network("192.0.0.0/29")
_WIRELESS = re.compile(r"(?i)^wl|^en0$|wi-?fi|wireless|wlan")


class Address(NamedTuple):
    """`adapter` is the system's name for it. The server tries `port` first; 0 is any free one."""

    ip: str
    adapter: str
    port: int = FIRST_PORT

    @property
    def loopback(self) -> bool:
        return IPv4Address(self.ip).is_loopback

    @property
    def virtual(self) -> bool:
        in_virtualbox = IPv4Address(self.ip) in _VIRTUALBOX and not _WIRELESS.search(self.adapter)
        return in_virtualbox or bool(_VIRTUAL.search(self.adapter))

    @property
    def described(self) -> str:
        if self.loopback:
            return tr("this computer only")
        if self.virtual:
            return tr("{adapter}, probably a VPN or a virtual adapter", adapter=self.adapter)
        return (
            tr("Wi-Fi ({adapter})", adapter=self.adapter)
            if _WIRELESS.search(self.adapter)
            else self.adapter
        )


def candidates() -> list[Address]:
    """The private addresses of adapters that are up. Loopback is never among them."""
    return sorted((each for each in _in_use() if _network(each.ip) is not None), key=_rank)


def why_none() -> str:
    """What to tell the table when there is no candidate."""
    if any(IPv4Address(each.ip) in _TRANSLATED for each in _in_use()):
        return tr("This network has only IPv6. Join another phone’s hotspot, or a Wi-Fi router.")
    return tr("This computer is on no private network. Join a Wi-Fi or a phone’s hotspot.")


def best() -> Address:
    found = candidates()
    require(found, why_none())
    return found[0]


def parse(text: str) -> Address:
    """`IP` or `IP:PORT`, where the IP is loopback or one of `candidates`."""
    written, colon, port = text.strip().partition(":")
    try:
        ip = IPv4Address(written)
    except AddressValueError:
        raise Refusal(f"{quoted(text)} is not an address such as 192.168.1.20.") from None
    number = int(port) if re.fullmatch(r"[0-9]{1,5}", port) else -1
    require(
        not colon or number == 0 or _LOWEST_PORT <= number <= _HIGHEST_PORT,
        f"A port runs from {_LOWEST_PORT} to {_HIGHEST_PORT}, not {quoted(port)}.",
    )
    own = candidates()
    address = next((each for each in own if each.ip == str(ip)), None)
    if address is None and not ip.is_loopback:
        has = ", ".join(each.ip for each in own) or "none"
        raise Refusal(f"{ip} is not a private address of this computer, which has {has}.")
    return (address or Address(str(ip), ""))._replace(port=number if colon else FIRST_PORT)


def is_gone(address: Address) -> bool:
    """The computer has left that network, or has been given another address on it."""
    return not address.loopback and all(each.ip != address.ip for each in candidates())


def _in_use() -> list[Address]:
    states = psutil.net_if_stats()
    return [
        Address(each.address, adapter)
        for adapter, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if each.family == socket.AF_INET and adapter in states and states[adapter].isup
    ]


def _network(ip: str) -> int | None:
    return next((at for at, each in enumerate(_PRIVATE) if IPv4Address(ip) in each), None)


def _rank(address: Address) -> tuple[bool, bool, bool, int]:
    network, adapter = _network(address.ip) or 0, address.adapter
    self_given = network == len(_PRIVATE) - 1
    return address.virtual, self_given, not _WIRELESS.search(adapter), network
