import pytest

from tests.kit.loopback.process import ON_A_BUSY_MACHINE


@pytest.fixture(scope="module", autouse=True)
def on_a_busy_machine():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(ON_A_BUSY_MACHINE, "1")
        yield
