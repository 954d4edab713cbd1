import pytest

pytest.register_assert_rewrite("support")
pytest_plugins = [
    "support.certificates",
    "support.chromium",
    "support.discover_server",
    "support.fake_catalogs",
    "support.fake_services",
    "support.fake_site",
    "support.fake_station",
    "support.collection",
    "support.lastfm_server",
    "support.libraries",
    "support.models",
    "support.private_network",
    "support.showcase",
    "support.signals",
    "support.sound_card",
    "support.studio_server",
    "support.terminal",
    "support.tidy_server",
    "support.webkit",
]


def pytest_collection_modifyitems(items):
    """Files with a long test go first, so that no worker is left with one at the end."""
    long_files = {item.path for item in items if item.get_closest_marker("long")}
    items.sort(key=lambda item: item.path not in long_files)
