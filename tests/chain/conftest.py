import pytest

from tests.chain.small_chain import small_library


@pytest.fixture(scope="session")
def small(tmp_path_factory):
    return small_library(tmp_path_factory.mktemp("chain"))
