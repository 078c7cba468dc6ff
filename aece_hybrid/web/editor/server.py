"""The editor's page and its JSON requests, served to this machine's browser alone."""

import logging
import os
import socket
from collections.abc import Callable
from typing import Any

import msgspec
from flask import Flask, Response, abort, request
from werkzeug.exceptions import HTTPException
from werkzeug.serving import BaseWSGIServer, make_server

from aece_hybrid.errors import AeceError
from aece_hybrid.rules.yaml_tree import MAX_FILE_BYTES
from aece_hybrid.web.editor.folder import ChangedOnDisk
from aece_hybrid.web.editor.messages import Addition, HybridQuery, Query, Saving
from aece_hybrid.web.editor.session import Session
from aece_hybrid.web.page import json_block, render_page

LOOPBACK = "127.0.0.1"
_HEADERS = {
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}


def _json(value: Any, status: int = 200) -> Response:
    return Response(msgspec.json.encode(value), status, mimetype="application/json")


def _refuse_strangers() -> None:
    """Any web page can send a request to this port, and can point its own name at 127.0.0.1."""
    host, port = request.headers.get("Host", "").lower(), request.environ["SERVER_PORT"]
    ours = {f"{name}:{port}".removesuffix(":80") for name in (LOOPBACK, "localhost")}
    if (
        host not in ours
        or request.headers.get("Origin", f"http://{host}") != f"http://{host}"
        or request.headers.get("Sec-Fetch-Site", "none") not in ("none", "same-origin")
    ):
        abort(403, "The editor answers only its own page. Type its address into the address bar.")
    # A form on another site cannot send this type.
    if request.method == "POST" and not request.is_json:
        abort(415, "Send JSON.")


def create_app(session: Session) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = 8 * MAX_FILE_BYTES
    app.before_request(_refuse_strangers)

    @app.get("/")
    def page() -> str:
        start = json_block("start", msgspec.json.encode(session.start()))
        return render_page("editor", "محرر القواعد", start, has_server=True)

    def serve(name: str, action: Callable[[Any], Any], kind: type) -> None:
        def view() -> Response:
            return _json(action(msgspec.json.decode(request.get_data(), type=kind)))

        app.add_url_rule(f"/api/{name}", name, view, methods=["POST"])

    serve("check", session.check, Query)
    serve("hybrid", session.hybrid, HybridQuery)
    serve("add", session.add, Addition)
    serve("save", session.save, Saving)

    @app.errorhandler(AeceError)
    @app.errorhandler(msgspec.DecodeError)
    @app.errorhandler(UnicodeError)
    @app.errorhandler(OSError)
    def fault(error: Exception) -> Response:
        return _json({"error": str(error)}, 409 if isinstance(error, ChangedOnDisk) else 400)

    @app.errorhandler(HTTPException)
    def refusal(error: HTTPException) -> Response:
        return _json({"error": error.description}, error.code or 500)

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response

    return app


def listen(session: Session, port: int = 0) -> BaseWSGIServer:
    """A server on the loopback address, ready for `serve_forever`. Port 0 takes any free one."""
    logging.getLogger("werkzeug").setLevel(logging.WARNING)
    try:
        listener = socket.create_server((LOOPBACK, port))
    except (OSError, OverflowError) as error:
        reason = os.strerror(error.errno or 0) if isinstance(error, OSError) else "no such port"
        raise AeceError(f"cannot listen on port {port} ({reason}). Give another --port") from None
    with listener:
        port = listener.getsockname()[1]
        return make_server(LOOPBACK, port, create_app(session), threaded=True, fd=listener.fileno())
