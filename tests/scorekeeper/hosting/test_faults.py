"""Real servers, killed, crowded and starved."""

import http.client
import resource
import shutil
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from tests.servers import FROM_CHECKOUT, Visitor, wait_until


@pytest.fixture(params=["sqlite", "postgres"])
def on_each_engine(request, new_install):
    if request.param == "sqlite":
        return new_install()
    return new_install(DATABASE_URL=request.getfixturevalue("postgres").url)


def test_kill_9_in_a_stream_of_saves_loses_none_that_was_acknowledged(on_each_engine):
    install = on_each_engine
    invitation = install.new_family()
    port = install.serve()
    phone = Visitor(port, invitation)
    game = phone.start_game("A, B, C, D", rules="straights")
    writers = [Visitor(port, invitation) for _ in range(4)]
    acknowledged, enough = {}, threading.Event()

    def keep_saving(writer, side):
        try:
            for number in range(1, 400):
                assert writer.save(game, number, side, number % 7 * 5) == 200
                acknowledged[number, side] = number % 7 * 5
                if len(acknowledged) >= 60:
                    enough.set()
        except (OSError, http.client.HTTPException):
            return "cut off"
        return "finished"

    with ThreadPoolExecutor() as pool:
        endings = pool.map(keep_saving, writers, phone.sides(game))
        assert enough.wait(90)
        install.kill()
        assert set(endings) == {"cut off"}
    install.serve(port)
    assert acknowledged.items() <= phone.saved_totals(game).items()


def test_sixteen_writers_get_no_error_and_lose_no_write(on_each_engine):
    invitation = on_each_engine.new_family()
    ports = [on_each_engine.serve() for _ in range(2)]
    phones = [Visitor(ports[n % 2], invitation) for n in range(16)]
    games = [phones[0].start_game(",".join("ABCDEFGH"), rules="smith") for _ in range(2)]
    seats = [(game, side) for game in games for side in phones[0].sides(game)]

    def score_a_game(phone, seat):
        game, side = seat
        return [phone.save(game, number, side, side * 100 + number) for number in (1, 2, 3, 4)]

    def claim_one_entry(phone, total):
        return phone.save(games[0], 1, seats[0][1], total, version=1)

    with ThreadPoolExecutor(16) as pool:
        assert list(pool.map(score_a_game, phones, seats)) == [[200] * 4] * 16
        saved = phones[0].saved_totals(games[0]) | phones[0].saved_totals(games[1])
        assert saved == {(n, side): side * 100 + n for _, side in seats for n in (1, 2, 3, 4)}
        assert not any(phones[0].state(game)["open"] for game in games)
        assert sorted(pool.map(claim_one_entry, phones, range(16))) == [200] + [409] * 15


def check_not_saved_then_saved(install, fail, recover):
    invitation = install.new_family()
    phone = Visitor(install.serve(), invitation)
    game = phone.start_game()
    side = phone.sides(game)[0]
    fail()
    assert phone.save(game, 1, side, 1295) == 503
    assert b"Not saved" in phone.body
    assert b'name="total" value="1295"' in phone.body
    recover()
    assert phone.saved_totals(game) == {}
    assert phone.save(game, 1, side, 1295) == 200
    assert phone.saved_totals(game) == {(1, side): 1295}


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
def test_a_full_disk_says_not_saved_keeps_the_form_and_recovers(install):
    def allow_files_of(size):
        (server,) = install.servers.values()
        resource.prlimit(server.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    check_not_saved_then_saved(
        install, lambda: allow_files_of(0), lambda: allow_files_of(resource.RLIM_INFINITY)
    )


def test_with_the_data_folder_gone_nothing_is_acknowledged(new_install, tmp_path):
    data, away = tmp_path / "data", tmp_path / "away"
    install = new_install(HANDFOOT_DATA_DIR=str(data))
    check_not_saved_then_saved(install, lambda: data.rename(away), lambda: away.rename(data))

    wait_until(lambda: list(data.glob("backups/daily-*")))
    (port,) = install.servers
    phone = Visitor(port, install.run("links").stdout.split()[-1])
    game = phone.start_game()
    side = phone.sides(game)[0]
    shutil.rmtree(data)
    # More saves than the server has threads, each of which has its own connection.
    assert {phone.save(game, 1, side, 1295) for _ in range(10)} == {503}
    assert phone.request("/healthz") == 503
    install.new_family("Made afresh")
    assert phone.request("/healthz") == 503
    assert "THE DATABASE IS GONE" in install.log.read_text()


@pytest.mark.parametrize("ceiling", [256, 2048])
def test_more_connections_than_open_files_flood_no_log(new_install, ceiling):
    limited = f'ulimit -Sn 256 && ulimit -Hn {ceiling} && exec "$@"'
    install = new_install(("sh", "-c", limited, "sh", *FROM_CHECKOUT))
    port = install.serve()
    with ExitStack() as crowd:
        for _ in range(300):
            crowd.enter_context(socket.create_connection(("127.0.0.1", port)))
        if ceiling == 256:
            wait_until(lambda: "Too many open files" in install.log.read_text())
        else:
            assert Visitor(port).request("/healthz") == 200
    assert Visitor(port).request("/healthz") == 200
    # Once a minute at most.
    assert install.log.read_text().count("Too many open files") <= 2 * (ceiling == 256)


def test_a_database_gone_away_says_not_saved_keeps_the_form_and_recovers(new_install, postgres):
    check_not_saved_then_saved(
        new_install(DATABASE_URL=postgres.url), postgres.stop, postgres.start
    )
