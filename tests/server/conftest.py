import pytest
from fastapi.testclient import TestClient

from driftboard.table.limits import Limits
from driftboard.web.app import create_app


@pytest.fixture
def connect():
    """Makes clients of servers inside this process."""
    clients = []

    def client(database, **limits):
        app = create_app(database, limits=Limits(**limits), seed=1)
        clients.append(TestClient(app, "http://localhost").__enter__())
        return clients[-1]

    yield client
    for one in clients:
        one.__exit__(None, None, None)


@pytest.fixture
def http(connect, database):
    return connect(database)
