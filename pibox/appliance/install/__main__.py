"""What scripts/install runs: `pibox install`, before click is there."""

import argparse
import sys

from pibox.appliance.install.installer import DRY_RUN_HELP, PURGE_HELP, UNINSTALL_HELP, install
from pibox.model.errors import PiboxError


def main() -> None:
    parser = argparse.ArgumentParser("scripts/install", description="Make this Pi a pibox.")
    parser.add_argument("--dry-run", action="store_true", help=DRY_RUN_HELP)
    parser.add_argument("--uninstall", action="store_true", help=UNINSTALL_HELP)
    parser.add_argument("--purge", action="store_true", help=PURGE_HELP)
    try:
        install(**vars(parser.parse_args()))
    except PiboxError as error:
        print(f"pibox: {error}", file=sys.stderr)
        sys.exit(error.exit_status)
    except KeyboardInterrupt:
        sys.exit("pibox: interrupted. Run the installer again to finish.")


if __name__ == "__main__":
    main()
