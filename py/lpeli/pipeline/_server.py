"""Serving a folder on loopback."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

LOOPBACK = "127.0.0.1"


class _Handler(SimpleHTTPRequestHandler):
    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")  # the next build may be a second away
        super().end_headers()

    def log_message(self, format: str, *args: object) -> None:
        """Nobody needs each request told."""


class Server(ThreadingHTTPServer):
    request_queue_size = 64  # a page asks for all its scripts at once

    def __init__(self, folder: Path, port: int = 0) -> None:
        super().__init__((LOOPBACK, port), partial(_Handler, directory=str(folder)))
        self.url = f"http://{LOOPBACK}:{self.server_port}/"
