"""What scripts/image runs."""

import argparse
import signal
import sys
from pathlib import Path

from pibox.appliance.image.builder import build
from pibox.model.errors import PiboxError


def main() -> None:
    parser = argparse.ArgumentParser(
        "scripts/image", description="Make a pibox image for Raspberry Pi Imager."
    )
    parser.add_argument("lite", type=Path, help="Raspberry Pi OS Lite (64-bit), as .img.xz or .img")
    parser.add_argument(
        "--out", type=Path, default=Path("dist"), metavar="FOLDER", help="the default is dist"
    )
    parser.add_argument(
        "--release",
        metavar="ADDRESS",
        help="pack the image, for publishing in the folder at this web address",
    )
    options = parser.parse_args()
    # So that the unfinished image is deleted.
    for each in (signal.SIGTERM, signal.SIGHUP):
        # `nohup` asks for it to be ignored.
        if signal.getsignal(each) != signal.SIG_IGN:
            signal.signal(each, signal.default_int_handler)
    try:
        build(options.lite, options.out, options.release)
    except PiboxError as error:
        print(f"pibox: {error}", file=sys.stderr)
        sys.exit(error.exit_status)
    except KeyboardInterrupt:
        sys.exit("pibox: interrupted. No image was written.")


if __name__ == "__main__":
    main()
