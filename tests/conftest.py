import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

lazy from kmeans_gui.app import Application

settings.register_profile(
    "quick",
    derandomize=True,
    max_examples=40,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")


@pytest.fixture(scope="session")
def reference():
    """The folder of public reference files, which are not part of the repository."""
    folder = os.environ.get("KMEANS_REFERENCE_DATA")
    if not folder or not Path(folder).is_dir():
        pytest.skip("KMEANS_REFERENCE_DATA is not set")
    return Path(folder)


@pytest.fixture(scope="session")
def qapp_cls():
    return Application
