from tests.app.phones.conftest import game  # noqa: F401
