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
    "support.libraries",
    "support.models",
    "support.private_network",
    "support.signals",
    "support.sound_card",
    "support.studio_server",
    "support.terminal",
    "support.tidy_server",
    "support.webkit",
]
