"""The `gmkit` program: `gmkit.cli.main`, with the settings that belong to a whole process."""

import sys

from gmkit.devices import interpreter


def run() -> int:
    interpreter.set_up()
    with interpreter.loading():
        from gmkit.cli import main

    status = main()
    interpreter.keep_all_loaded()
    return status


if __name__ == "__main__":
    sys.exit(run())
