"""The options that name a file of reviews and an output, shared by every command that reads one."""

import argparse
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from aece_hybrid.errors import AeceError
from aece_hybrid.formats.rows import Table, text_table
from aece_hybrid.formats.tables import INPUT_FORMATS, STANDARD_INPUT, open_table
from aece_hybrid.formats.writers import check_output

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f]+")


def add_reading_options(parser: argparse.ArgumentParser) -> None:
    """How to read a table, for a command that names its own file argument."""
    group = parser.add_argument_group("reading")
    group.add_argument("--column", metavar="NAME", help="the column that holds the reviews")
    group.add_argument("--encoding", metavar="NAME", help="such as cp1256 (default: utf-8)")
    group.add_argument("--sheet", metavar="NAME", help="the Excel sheet that holds the reviews")
    group.add_argument(
        "--input-format", choices=INPUT_FORMATS, help="default: by the file's ending or content"
    )


def add_input_options(parser: argparse.ArgumentParser) -> None:
    """FILE or --text, and how to read the file."""
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "file",
        nargs="?",
        metavar="FILE",
        help="CSV, TSV, Excel, JSON, JSON Lines, Parquet or one review a line; - is standard input",
    )
    source.add_argument("--text", help="one review, in place of a file")
    add_reading_options(parser)


def output_path(name: str) -> Path | None:
    return None if name == "-" else Path(name)


def add_output_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-o",
        "--output",
        type=output_path,
        metavar="OUT",
        help="a .jsonl, .json, .csv, .tsv, .xlsx or .parquet file (default: standard output)",
    )


@contextmanager
def open_input(args: argparse.Namespace, path: str | Path | None = None) -> Iterator[Table]:
    """The table at `path`, or else the one that FILE or --text gives. Its notes are printed.

    If the command has an `args.output`, that is checked not to be the input.
    """
    output = getattr(args, "output", None)
    if path is None and args.text is not None:
        if output:
            check_output(Path(output))
        yield text_table(decoded(args.text))
        return
    if path is None and args.file is None and sys.stdin.isatty():
        raise AeceError("name a file of reviews, or give one review with --text")
    source = path or (STANDARD_INPUT if args.file is None else args.file)
    piped = str(source) == STANDARD_INPUT
    if output:
        check_output(Path(output), sys.stdin.fileno() if piped else source)
    elif not piped and _is_standard_output(source):
        raise AeceError("the output would be added to the input. Send it elsewhere", source)
    with open_table(
        source,
        column=args.column,
        encoding=args.encoding,
        sheet=args.sheet,
        input_format=args.input_format,
    ) as table:
        yield table
    for note in table.notes:
        print(note, file=sys.stderr)


def decoded(argument: str) -> str:
    """An argument as UTF-8, which Python leaves undecoded under an ASCII locale."""
    try:
        return argument.encode(errors="surrogateescape").decode()
    except UnicodeError:
        raise AeceError("the text is not UTF-8") from None


def _is_standard_output(path: str | Path) -> bool:
    """Whether the shell was told `>> path`, so that a run would never reach the file's end."""
    try:
        return Path(path).is_file() and os.path.samestat(Path(path).stat(), os.fstat(1))
    except OSError:
        return False


def printable(text: str) -> str:
    """A user's text on one line, without the control characters that a terminal would obey."""
    return _CONTROLS.sub(" ", text)
