"""The real server, over real sockets on 127.0.0.1."""

import socket
import struct
from contextlib import closing, suppress

import pytest
import requests
import socketio
import websocket

from cheatparty.web.limits import MAX_BACKLOG_MESSAGES, MAX_MESSAGE_BYTES
from tests.evening import token_of
from tests.server import PATIENCE_S, Poller, Server, command_after, with_limits

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as server:
        yield server


@pytest.fixture
def table(shared):
    return requests.post(f"{shared.url}/tables", json={}).json()["table"]


def seated(server, name, table="MAIN"):
    client = server.connect(token_of(name), table=table)
    client.must("join", name=name)
    return client


@pytest.mark.parametrize("transports", [["polling"], ["websocket"], ["polling", "websocket"]])
def test_a_stock_client_plays_over_any_transport(shared, table, transports):
    session = requests.Session()
    with session, socketio.SimpleClient(http_session=session, reconnection=False) as client:
        auth = {"token": token_of("Fox"), "table": table}
        client.connect(shared.url, auth=auth, transports=transports)
        assert client.transport == transports[-1]
        for command in [{"do": "join", "name": "Fox"}, *[{"do": "add_bot"}] * 3, {"do": "start"}]:
            assert client.call("act", command) == {"ok": True}
        views = [client.receive(PATIENCE_S)[1] for _ in range(6)]
        assert max(len(view["you"]["hand"]) for view in views if view["you"]) == 13


def test_a_burst_of_commands_by_polling_is_answered_in_full(shared):
    poller = Poller(shared, {})
    poller.post(*(f'42{number}["act",{{"do":"ping"}}]' for number in range(300)))
    answers = poller.get().text
    assert answers.count('"ok":') == 300
    assert answers.count('"ok":true') >= 200


@pytest.mark.parametrize(
    ("auth", "error"), [({"token": "short"}, "bad_auth"), ({"table": "AAAA"}, "no_such_table")]
)
def test_a_refused_connection_is_told_why(shared, auth, error):
    assert shared.connect(**auth).refusal["error"] == error


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('["act"]', "Expected `object`"),
        ('["act",{"do":"ping"},1]', "Expected `object`"),
        ('["shout",{}]', "`act`"),
        ('["connect",{"REMOTE_ADDR":"127.0.0.1"},{}]', "`act`"),
        ('["disconnect","x"]', "`act`"),
        ("[]", "`act`"),
        ('["act",{"do":', "truncated"),
        ('["act",{"do":"join","name":"\\ud800"}]', "not a command"),
        ('["act",' + "[" * 8 + "]" * 8 + "]", "nests deeper than 8"),
        ('["act",' + "[" * 7000 + "]" * 7000 + "]", "nests deeper than 8"),
    ],
    ids=range(10),
)
def test_a_message_of_any_shape_gets_a_refusal_and_the_connection_lives(shared, table, text, cause):
    client = seated(shared, "Fox", table)
    before = client.view
    answer = client.emit(text)
    assert (answer["error"], cause in answer["message"]) == ("bad_command", True), answer
    assert client.view == before


@pytest.mark.parametrize(
    "packet",
    ["", "x", "9", "4", "42", "42{}", "42[]", "42[[]]", "b!", "4" + "[" * 7000],
    ids=range(10),
)
def test_a_packet_that_is_not_socket_io_harms_nobody_else(shared, table, packet):
    fox = seated(shared, "Fox", table)
    sender = shared.connect(table=table)
    sender.socket.send(packet)
    # Packets are read in order, so an answer or a hang-up shows that this one has been dealt with.
    with suppress(ConnectionError, websocket.WebSocketConnectionClosedException):
        sender.must("ping")
    fox.must("add_bot")
    assert len(fox.view["seats"]) == 2


def test_a_huge_message_is_refused_before_the_rest_of_it_is_sent(shared):
    line = shared.connect().socket
    header = b"\x81\xff" + struct.pack("!Q", 20_000_000) + bytes(4)
    line.sock.sendall(header + b"4" * (MAX_MESSAGE_BYTES + 1))
    while (frame := line.recv_frame()).opcode != websocket.ABNF.OPCODE_CLOSE:
        pass
    assert frame.data == struct.pack("!H", 1009) + b"A message is at most 16384 bytes."


def test_a_huge_message_by_polling_is_refused(shared):
    assert Poller(shared, {}).post("4" * (MAX_MESSAGE_BYTES + 1)).status_code == 413


@pytest.mark.parametrize("foreign", [{"origin": "http://else.example"}, {"host": "else.example"}])
def test_a_websocket_from_a_foreign_page_is_refused(shared, foreign):
    url = f"ws://127.0.0.1:{shared.port}/socket.io/?EIO=4&transport=websocket"
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        websocket.create_connection(url, **foreign)


def cause_views_until_away(server, table):
    """Change the table until the second seat shows as away. The number of changes it took."""
    for batch in range(200):
        with closing(server.connect(token_of("Fox"), table=table)) as host:
            for change in range(100):
                host.must("rules", rules={"reveal_s": change % 2})
            if not host.view["seats"][1]["online"]:
                return (batch + 1) * 100
    pytest.fail("The client that stopped reading was never dropped")


def test_a_polling_client_that_stops_reading_is_dropped(shared, table):
    seated(shared, "Fox", table).close()
    poller = Poller(shared, {"token": token_of("Bear"), "table": table})
    poller.post('42["act",{"do":"join","name":"Bear"}]')
    assert cause_views_until_away(shared, table) <= MAX_BACKLOG_MESSAGES + 100


def test_a_websocket_client_that_stops_reading_is_dropped(tmp_path):
    # With pings out of the way, only the bound on its queue can drop it.
    with Server(tmp_path, command=with_limits(PING_INTERVAL_S=3600, SILENCE_S=3600)) as server:
        seated(server, "Fox").close()
        seated(server, "Bear")
        assert cause_views_until_away(server, "MAIN") > 100


def test_connections_have_a_limit_and_a_place_frees_up(tmp_path):
    with Server(tmp_path, command=with_limits(MAX_CONNECTIONS=2)) as server:
        first, _ = server.connect(), server.connect()
        assert server.connect().refusal["error"] == "too_many_connections"
        first.socket.close()
        assert any(server.connect().refusal is None for _ in range(100))


def test_a_packet_that_promises_an_attachment_harms_nobody_else(shared, table):
    fox, sender = seated(shared, "Fox", table), shared.connect(table=table)
    sender.socket.send("451-2[")
    sender.socket.send_binary(b"attachment")
    while not (answer := sender.socket.recv()).startswith("432"):
        pass
    assert "bad_command" in answer
    fox.must("add_bot")


def test_an_auth_that_is_not_json_is_told_why(shared):
    poller = Poller(shared, {"token": float("nan")})
    assert "bad_auth" in (answer := poller.get().text)
    assert "malformed" in answer


def with_fault_in(method):
    return command_after(f"""
from cheatparty.party.connection import Connection
sound = Connection.{method}
def fail_once(*_, **__):
    Connection.{method} = sound
    raise TypeError("planted")
Connection.{method} = fail_once""")


def test_a_fault_in_connecting_is_printed_and_answered(tmp_path):
    with Server(tmp_path, command=with_fault_in("__init__"), faulty=True) as server:
        assert server.connect().refusal["error"] == "server_fault"
        assert server.connect().refusal is None
    assert "TypeError: planted" in server.output


def test_a_fault_in_a_command_is_printed_and_answered(tmp_path):
    with Server(tmp_path, command=with_fault_in("act"), faulty=True) as server:
        client = server.connect()
        assert client.act("ping")["error"] == "server_fault"
        client.must("ping")
    assert "TypeError: planted" in server.output


def test_a_fault_in_disconnecting_is_printed_and_fails_any_test_that_meets_it(tmp_path):
    server = Server(tmp_path, command=with_fault_in("close"))
    with pytest.raises(AssertionError, match="TypeError: planted"), server:
        Poller(server, {}).post("41")


def test_a_request_that_is_not_http_prints_nothing(server):
    banner = server.output
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE_S) as stranger:
        stranger.sendall(b"\x00\xff junk\r\n\r\n")
        assert b"400" in stranger.recv(100)
    assert server.kill() == banner


def test_a_phone_that_tries_https_is_turned_away_at_once_and_in_silence(server):
    """It then falls back to http. A hello with no line break in it would be waited on."""
    banner = server.output
    with pytest.raises(requests.ConnectionError):
        requests.get(server.url.replace("http:", "https:"), timeout=PATIENCE_S)
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE_S) as phone:
        phone.sendall(b"\x16\x03\x01")
        with suppress(ConnectionResetError):
            assert phone.recv(100) == b""
    assert server.kill() == banner
