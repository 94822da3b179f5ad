"""Sets up n services. Nearly all of its time is linear work, but `setLevel` visits every logger that there is."""

import logging
import sys


def checksum(name: str) -> int:
    total = 0
    for letter in name * 800:
        total = (31 * total + ord(letter)) % 1_000_003
    return total


def configure(name: str) -> None:
    logging.getLogger(name).setLevel(logging.INFO)


def main(n: int) -> None:
    for index in range(n):
        name = f"service{index:05}"
        configure(name)
        checksum(name)


if __name__ == "__main__":
    main(int(sys.argv[1]))
