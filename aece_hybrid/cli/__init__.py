"""The `aece` command. Each subcommand is a module with `add_arguments(parser)` and `run(args)`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from aece_hybrid.errors import AeceError

COMMANDS = {
    "extract": "find the causes of emotions in reviews",
    "evaluate": "score an engine against a labelled corpus",
    "report": "write a one-file report of emotions and their top causes",
    "rules": "check, explain, measure, compare and suggest rules",
    "edit": "edit rules in the browser, with live results",
    "train": "train a model from a recipe",
    "ablate": "measure what the rules and each tagger add",
    "data": "check, convert, pick and rebuild labelled corpora",
    "offensive": "flag offensive text",
}


def main(argv: Sequence[str] | None = None) -> int:
    arguments = list(sys.argv[1:] if argv is None else argv)
    parser = argparse.ArgumentParser(
        prog="aece", description="Find what caused each emotion in Arabic reviews."
    )
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        # Importing only the chosen command keeps start-up short.
        if arguments[:1] == [name]:
            module = import_module(f"{__name__}.{name}")
            module.add_arguments(command)
    # A redirect on Windows would otherwise get a code page that may have no Arabic.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    args = parser.parse_args(arguments)
    try:
        status = module.run(args) or 0
        sys.stdout.flush()
        return status
    except AeceError as error:
        print(error, file=sys.stderr)
    except BrokenPipeError:
        # Python flushes standard output again on exit, which would fail aloud.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except OSError as error:
        print(AeceError(error.strerror or str(error), error.filename), file=sys.stderr)
    except KeyboardInterrupt:
        return 130
    return 1
