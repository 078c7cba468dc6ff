"""`aece edit`: edit rules in the browser, with live results on a corpus."""

import argparse
import gc
import sys
import threading
import webbrowser
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from aece_hybrid.cli.corpus import read_reviews
from aece_hybrid.cli.files import add_reading_options
from aece_hybrid.errors import require_extra
from aece_hybrid.extraction.extractor import DEFAULT_MODEL
from aece_hybrid.web.editor.folder import RuleFolder
from aece_hybrid.web.editor.live_corpus import LiveCorpus
from aece_hybrid.web.editor.session import Session

if TYPE_CHECKING:
    from aece_hybrid.extraction.model import Model


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "rules",
        type=Path,
        metavar="RULES",
        help="a rule file, which need not exist yet, or a folder of them",
    )
    parser.add_argument(
        "--corpus", metavar="FILE", help="reviews to try the rules on; labels add the change in F1"
    )
    parser.add_argument("--no-default-rules", action="store_true", help="leave out bundled rules")
    parser.add_argument(
        "--model",
        default=DEFAULT_MODEL,
        metavar="accurate|fast|DIR",
        help=f"the model behind the hybrid's result (default: {DEFAULT_MODEL})",
    )
    parser.add_argument("--port", type=int, default=0, metavar="N", help="default: any free port")
    parser.add_argument("--no-browser", action="store_true", help="only print the page's address")
    add_reading_options(parser)


def _load_model(name: str) -> Model:
    from aece_hybrid.extraction.model import Model

    # One core is left to the rules, whose results the linguist is waiting for.
    return Model.load(name, threads=1)


def run(args: argparse.Namespace) -> None:
    require_extra("editor", "flask", "aece edit")
    from aece_hybrid.web.editor.server import LOOPBACK, listen

    folder = RuleFolder(args.rules)
    reviews, labelled = read_reviews(args) if args.corpus else ([], False)
    session = Session(
        folder,
        LiveCorpus(reviews, labelled=labelled),
        partial(_load_model, args.model),
        default_rules=not args.no_default_rules,
    )
    # Otherwise the collector walks the whole corpus again during edits.
    gc.freeze()
    server = listen(session, args.port)
    address = f"http://{LOOPBACK}:{server.port}/"
    print(f"The editor is at {address} (Ctrl-C stops it)", flush=True)
    if not args.no_browser and sys.stdout.isatty():
        threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
    server.serve_forever()
