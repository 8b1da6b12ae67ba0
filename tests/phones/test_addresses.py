import socket
from types import SimpleNamespace

import psutil
import pytest

from tabletop.core.refusal import Refusal
from tabletop.phones.net import addresses
from tabletop.phones.net.addresses import Address, candidates
from tabletop.phones.net.server import Server
from tabletop.phones.net.thread_queue import ThreadQueue


def with_adapters(monkeypatch, adapters, down=()):
    found = {
        name: [SimpleNamespace(family=socket.AF_INET6 if ":" in ip else socket.AF_INET, address=ip)]
        for name, ip in adapters.items()
    }
    states = {name: SimpleNamespace(isup=name not in down) for name in adapters}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: found)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)


@pytest.mark.parametrize(
    "in_order",
    [
        {"wlp3s0": "10.0.0.7", "enp0s3": "192.168.1.4", "docker0": "172.17.0.1"},
        {"Wi-Fi": "172.20.10.2", "VirtualBox Host-Only Network": "192.168.56.1"},
        {"Ethernet": "10.1.1.5", "vEthernet (WSL)": "172.22.0.1", "Tailscale": "100.64.0.9"},
        {"en0": "192.168.0.9", "en5": "169.254.3.3", "utun3": "10.8.0.2"},
    ],
)
def test_wifi_comes_first_and_vpns_last(monkeypatch, in_order):
    with_adapters(monkeypatch, dict(reversed(in_order.items())))
    found = candidates()
    assert [each.ip for each in found] == list(in_order.values())
    assert "VPN" in found[-1].described and "VPN" not in found[0].described


def test_no_public_loopback_or_dead_address_is_offered(monkeypatch):
    adapters = {"lo": "127.0.0.1", "eth0": "203.0.113.5", "eth1": "fd00::1", "wlan0": "10.0.0.2"}
    with_adapters(monkeypatch, adapters, down=["wlan0"])
    assert candidates() == []


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("0.0.0.0", "not a private address of this computer"),
        ("203.0.113.5", "not a private address of this computer"),
        ("192.168.1.21", "which has 192.168.1.20"),
        ("laptop.local", "not an address"),
        ("::", "not an address"),
        ("127.0.0.1:80", "A port runs from"),
        ("127.0.0.1:", "A port runs from"),
        ("127.0.0.1:65536", "A port runs from"),
    ],
)
def test_a_bad_address_is_refused_with_its_cause(networks, text, cause):
    networks[:] = [Address("192.168.1.20", "wlan0")]
    with pytest.raises(Refusal, match=cause):
        addresses.parse(text)
    assert addresses.parse(" 192.168.1.20:9000") == Address("192.168.1.20", "wlan0", 9000)


def test_a_port_in_use_gives_way_to_another():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        server = Server(Address("127.0.0.1", "", port), ThreadQueue(lambda: None))
        try:
            ip, other = server.authority.split(":")
            assert ip == "127.0.0.1" and int(other) != port
            socket.create_connection((ip, int(other))).close()
        finally:
            server.close(wait=True)
    with pytest.raises(ConnectionRefusedError):
        socket.create_connection((ip, int(other)))


@pytest.mark.parametrize("other", [{"Ethernet 2": "192.168.56.1"}, {"bridge100": "192.168.64.1"}])
def test_a_cable_comes_before_a_virtual_machines_network(monkeypatch, other):
    with_adapters(monkeypatch, other | {"en7": "10.0.0.7"})
    assert [(each.ip == "10.0.0.7", each.virtual) for each in candidates()] == [
        (True, False),
        (False, True),
    ]


def test_a_hotspot_with_only_ipv6_is_named_as_the_cause(monkeypatch, networks):
    networks.clear()
    with_adapters(monkeypatch, {"en0": "192.0.0.2"})
    with pytest.raises(Refusal, match="only IPv6"):
        addresses.best()
