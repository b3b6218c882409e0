from contextlib import ExitStack

import pytest

from tests.postgres import Postgres, programs_folder
from tests.releases.upgraded import Upgraded


@pytest.fixture(scope="package")
def sites(tmp_path_factory):
    """sites(version, engine): each starts when it is first needed, and tests share it."""
    started = {}

    def site_of(version, engine):
        if (version, engine) not in started:
            url = start_postgres() if engine == "postgres" else ""
            site = Upgraded(version, tmp_path_factory.mktemp("data"), url)
            stack.callback(site.install.kill)
            site.serve()
            started[version, engine] = site
        return started[version, engine]

    def start_postgres():
        if not programs_folder():
            pytest.skip("PostgreSQL is not installed")
        server = Postgres()
        stack.callback(server.remove)
        return server.url

    with ExitStack() as stack:
        yield site_of


@pytest.fixture(params=["sqlite", "postgres"])
def site(version, sites, request):
    return sites(version, request.param)
