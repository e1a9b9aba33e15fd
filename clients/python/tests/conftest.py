"""The tests need a server and a host. e2e/python-client.spec.ts starts both, and then runs them."""

import pytest
import tabgrid


@pytest.fixture(scope="session")
def grid():
    with tabgrid.Executor() as executor:
        yield executor


@pytest.fixture
def call(grid):
    return lambda function, *args, **kwargs: grid.submit(function, *args, **kwargs).result(100)
