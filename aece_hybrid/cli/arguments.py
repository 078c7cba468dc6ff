"""Types of command-line values."""

import argparse


def whole_number(value: str) -> int:
    if not value.isdecimal() or int(value) < 1:
        raise argparse.ArgumentTypeError(f'"{value}" is not a whole number above 0')
    return int(value)
