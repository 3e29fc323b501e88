import pytest


@pytest.fixture
def shared_answers():
    """These tests are about the workers themselves, so the pools stay as they are."""
