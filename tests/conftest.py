"""No test touches the user's own folders or speakers, in this process or in one that it starts."""

import ctypes
import os
import signal
import sys
import threading
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

import pytest

from tests.support import ROOT


def pytest_configure(config):
    """Before any test is collected, since a module may make a machine as it is imported."""
    home = TemporaryDirectory(prefix="c128-tests-", ignore_cleanup_errors=True)
    config.add_cleanup(home.cleanup)
    os.environ.update(
        C128_DATA_DIR=str(Path(home.name, "data")),
        C128_CONFIG_DIR=str(Path(home.name, "config")),
        C128_CACHE_DIR=str(ROOT / "build" / "cache"),  # kept, so the ROM is built once
        SDL_AUDIODRIVER="dummy",
    )
    if threading.current_thread() is threading.main_thread():
        signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job would ignore it
    if sys.platform == "win32":  # or Wine starts its desktop from a test's process, and holds its pipes open
        ctypes.windll.user32.GetDesktopWindow()


@pytest.fixture(autouse=True)
def _own_settings(monkeypatch):
    """Settings are remembered, so each test has its own."""
    monkeypatch.setenv("C128_CONFIG_DIR", f"{os.environ['C128_CONFIG_DIR']}-{uuid4().hex}")
