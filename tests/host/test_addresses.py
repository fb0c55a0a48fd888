"""Made-up adapter tables. Nothing connects to any of these addresses."""

import threading
from types import SimpleNamespace
from unittest.mock import Mock

import ifaddr
import psutil
import pytest

from cheatparty.host.addresses import EVERY_INTERFACE, _has_a_battery, kept_fresh, survey, survey_of
from cheatparty.web.address import Address
from cheatparty.web.invitation import Choice, Invitation
from tests.server import wait_until


def surveyed(table, bind=EVERY_INTERFACE, address=None, in_container=False, unplugged=()):
    adapters = [Choice(ip, name) for name, ip in table.items()]
    found = survey_of(
        adapters, bind=bind, address=address, in_container=in_container, unplugged=unplugged
    )
    return [choice.address for choice in found.choices], found.problem


@pytest.mark.parametrize(
    "table",
    [
        {
            "docker0": "172.17.0.1",
            "virbr0": "192.168.122.1",
            "tun0": "10.8.0.2",
            "wlan0": "10.0.0.7",
        },
        {"br-3fa2": "192.168.16.1", "tailscale0": "100.101.1.2", "wlp2s0": "172.20.10.2"},
        {"utun4": "10.2.0.2", "bridge100": "192.168.64.1", "en5": "169.254.3.3", "en0": "10.0.1.4"},
        {
            "Hyper-V Virtual Ethernet Adapter": "172.29.0.1",
            "vEthernet (WSL)": "192.168.208.1",
            "Ethernet 2": "192.168.56.1",
            "TAP-Windows Adapter V9": "192.168.255.6",
            "WireGuard Tunnel": "10.6.0.2",
            "Intel(R) Wi-Fi 6 AX201 160MHz": "10.0.0.23",
        },
        {
            "VMware Network Adapter": "192.168.40.1",
            "Microsoft Wi-Fi Direct Virtual": "192.168.137.1",
        },
        {"Microsoft Wi-Fi Direct Virtual Adapter #2": "192.168.137.1", "Intel Wi-Fi": "10.0.0.23"},
        {"Ethernet": "169.254.9.9", "Hyper-V Virtual Ethernet Adapter": "10.0.0.23"},
        {"eth0": "172.16.0.9", "eth1": "10.1.1.1", "wlan0": "192.168.1.20"},
    ],
)
def test_the_home_network_comes_first_and_the_rest_stay_as_choices(table):
    """In each table, the right address is the last."""
    addresses, problem = surveyed({"lo": "127.0.0.1"} | table)
    assert (addresses[0], problem) == (list(table.values())[-1], None)
    assert sorted(addresses) == sorted(table.values())


def test_a_machine_with_no_network_says_so():
    assert surveyed({"lo": "127.0.0.1"}) == (["127.0.0.1"], "no_network")


def test_an_unplugged_adapter_loses_to_live_wifi_however_homely_its_address():
    table = {"Realtek PCIe GbE": "192.168.1.5", "Intel Wi-Fi": "172.20.10.2"}
    assert surveyed(table, unplugged={"192.168.1.5"}) == (["172.20.10.2", "192.168.1.5"], None)


def test_the_system_is_asked_which_adapters_are_unplugged(monkeypatch):
    """As on Windows, where an adapter has a maker's name and its addresses carry the user's."""
    adapters = [
        ifaddr.Adapter("{1}", "Realtek PCIe GbE", [ifaddr.IP("192.168.1.5", 24, "Ethernet")]),
        ifaddr.Adapter("{2}", "Intel AX201", [ifaddr.IP("10.0.0.23", 24, "Wi-Fi")]),
    ]
    states = {"Ethernet": SimpleNamespace(isup=False), "Wi-Fi": SimpleNamespace(isup=True)}
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    assert survey(EVERY_INTERFACE, None).choices[0] == Choice("10.0.0.23", "Intel AX201")


def test_self_assigned_and_unplugged_addresses_are_no_network():
    table = {"Wi-Fi": "169.254.3.3", "Ethernet": "192.168.1.5"}
    assert surveyed({"Wi-Fi": "169.254.3.3"}) == (["169.254.3.3"], "no_network")
    assert surveyed(table, unplugged={"192.168.1.5"})[1] == "no_network"


def test_a_container_says_so_unless_it_was_given_an_address():
    table = {"eth0": "172.17.0.2"}
    assert surveyed(table, in_container=True)[1] == "container"
    assert surveyed(table, address="pi.lan", in_container=True) == (["pi.lan", "172.17.0.2"], None)


def test_a_bound_address_is_the_only_choice():
    table = {"eth0": "10.0.0.2", "wlan0": "192.168.1.20"}
    assert surveyed(table, bind="10.0.0.2") == (["10.0.0.2"], None)
    assert surveyed(table, bind="127.0.0.1") == (["127.0.0.1"], "loopback")


def test_the_address_that_an_ipv6_hotspot_leaves_a_laptop_is_never_offered():
    assert surveyed({"en0": "192.0.0.2"}) == (["127.0.0.1"], "no_network")
    assert surveyed({"en0": "192.0.0.2", "bridge100": "192.168.2.1"}) == (["192.168.2.1"], None)


def test_adapters_are_listed_again_on_another_thread_even_after_a_failure():
    threads = []

    def take():
        threads.append(threading.current_thread())
        if len(threads) == 2:
            raise OSError("No such device")
        return len(threads)

    with kept_fresh(take, every_s=0.001) as latest:
        wait_until(lambda: latest() > 2)
    assert threading.current_thread() not in threads[1:]


def test_the_address_flag_wins_over_an_earlier_pick_but_not_over_a_new_one(evening):
    found = survey_of(
        [Choice("10.8.0.2", "VPN")], bind=EVERY_INTERFACE, address="pi.lan", in_container=False
    )
    settings = evening.tables.settings
    Invitation(lambda: found, 80).prefer("10.8.0.2", settings)
    invitation = Invitation(lambda: found, 81, address=Address("pi.lan"))
    invitation.recall(settings)
    assert invitation.way_in().url == "http://pi.lan:81"
    invitation.prefer("10.8.0.2", settings)
    assert invitation.way_in().url == "http://10.8.0.2:81"


def test_a_survey_outlasts_windows_failing_to_say_which_adapters_are_up(monkeypatch):
    monkeypatch.setattr("psutil.net_if_stats", Mock(side_effect=RuntimeError))
    assert survey("10.0.0.2", None).choices == (Choice("10.0.0.2", "--bind"),)


@pytest.mark.parametrize(
    ("battery", "is_laptop"),
    [(SimpleNamespace(percent=80), True), (None, False), (FileNotFoundError(), False)],
)
def test_only_a_machine_with_a_battery_is_a_laptop(monkeypatch, request, battery, is_laptop):
    monkeypatch.setattr(psutil, "sensors_battery", Mock(side_effect=[battery]))
    _has_a_battery.cache_clear()
    request.addfinalizer(_has_a_battery.cache_clear)
    assert survey(EVERY_INTERFACE, "pi.lan").is_laptop == is_laptop
