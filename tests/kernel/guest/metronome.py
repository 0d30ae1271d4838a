"""Writes a byte to each port so many times a second, by the guest's clock: RATE PORT..."""

import os
import sys
import time
from itertools import count

if __name__ == "__main__":
    ports = [os.open(port, os.O_WRONLY) for port in sys.argv[2:]]
    for due in count(time.monotonic(), 1 / float(sys.argv[1])):
        time.sleep(max(0, due - time.monotonic()))
        for port in ports:
            os.write(port, b".")
