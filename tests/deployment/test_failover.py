"""Failover through nginx when a replica is killed. Run with -s to print the request counts."""

import os
import random
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import referee
from referee.web.server import THREADS_PER_WORKER
from tests.deployment.patched_command import build_patched_command
from tests.support.bad_input import MOVE
from tests.support.proxy import requires_nginx, run_proxy
from tests.support.raw_http import build_get_request, build_post_request, connect, read_response, send_request
from tests.support.server import run_server

CLIENT_COUNT = 4
GAME_COUNT = 8
# Far more than the replicas have threads.
STALLED_CLIENT_COUNT = 8 * THREADS_PER_WORKER
# Together the clients stay under the example's limit of 100 requests a second.
REQUEST_INTERVAL_SECONDS = CLIENT_COUNT / 90


def play_in_process(number):
    """Play the seeded random game `number`, and return its (route, body, expected response) tuples."""
    start = {"players": 2 + number % 3, "seed": f"failover-{number}", "rules": {"edition": (2013, 2008)[number % 2]}}
    outcome = referee.new_game(**start)
    exchanges = [("/v1/games", start, referee.dump(outcome))]
    rng = random.Random(number)
    while not (state := outcome.state).result:
        move = rng.choice(referee.legal_moves(state))
        outcome = referee.apply(state, move)
        exchanges.append(("/v1/moves", {"move": referee.dump(move)}, referee.dump(outcome)))
    return exchanges


def play_over_http(port, game, answered):
    """Send each request of `game` to `port` once, with the previous response's state. Release `answered` for each."""
    responses = []
    with connect(port) as connection:
        for route, body, _ in game:
            connection.sendall(
                build_post_request(route, (body | {"state": responses[-1]["state"]}) if responses else body)
            )
            response = read_response(connection)
            assert response.status == 200, response.body
            responses.append(response.json())
            answered.release()
            time.sleep(REQUEST_INTERVAL_SECONDS)
    return responses


@requires_nginx
def test_games_complete_unchanged_when_replica_is_killed_and_clients_stall(client):
    games = [play_in_process(number) for number in range(GAME_COUNT)]
    requests = sum(map(len, games))
    answered = threading.Semaphore(0)
    stalled_request = build_post_request("/v1/moves", MOVE)
    with ExitStack() as stack:
        killed_replica, surviving_replica = (stack.enter_context(run_server(start_new_session=True)) for _ in range(2))
        # A replica listens before it has loaded its data, which on a busy machine can exceed nginx's timeout.
        assert [
            send_request(replica.port, build_get_request("/healthz")).status
            for replica in (killed_replica, surviving_replica)
        ] == [
            200,
            200,
        ]
        proxy = stack.enter_context(run_proxy(killed_replica.port, surviving_replica.port))
        stalled = [stack.enter_context(connect(proxy.port)) for _ in range(STALLED_CLIENT_COUNT)]
        sent = len(stalled_request) // 2
        for connection in stalled:
            connection.sendall(stalled_request[:sent])

        with ThreadPoolExecutor(CLIENT_COUNT) as pool:
            futures = [pool.submit(play_over_http, proxy.port, game, answered) for game in games]
            for request_index in range(requests):
                if not answered.acquire(timeout=20):
                    break
                if request_index == requests // 3:
                    # Suspended first, so that it has requests in flight when it is killed.
                    os.killpg(killed_replica.process.pid, signal.SIGSTOP)
                    time.sleep(0.5)
                    os.killpg(killed_replica.process.pid, signal.SIGKILL)
                if request_index % 20 == 0:
                    # One more byte, or on a slow machine nginx would time these clients out.
                    for connection in stalled:
                        connection.sendall(stalled_request[sent : sent + 1])
                    sent += 1
            assert [future.result() for future in futures] == [[response for *_, response in game] for game in games]

        for connection in stalled:
            connection.sendall(stalled_request[sent:])
            assert read_response(connection).json() == client.request_json("/v1/moves", MOVE)
        assert killed_replica.process.wait(60) == -signal.SIGKILL
        log = (proxy.directory / "access.log").read_text()

    assert f'replicas="127.0.0.1:{killed_replica.port}" answered="200"' in log
    retried = log.count(
        f'replicas="127.0.0.1:{killed_replica.port}, 127.0.0.1:{surviving_replica.port}" answered="502, 200"'
    )
    assert retried > 0
    print(f"\n{GAME_COUNT} games, {requests} requests, {STALLED_CLIENT_COUNT} stalled clients: {retried} retried")


def test_response_is_sent_in_one_write():
    kill_after_first_write = (
        "import os, socket; socket.socket.sendall = lambda self, data: (self.send(data), os.kill(os.getpid(), 9))"
    )
    with run_server(command=build_patched_command(kill_after_first_write)) as server:
        assert send_request(server.port, build_get_request("/healthz")).json() == {"status": "ok"}
