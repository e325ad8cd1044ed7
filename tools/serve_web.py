"""Build the site if need be, serve it to this computer only, and open it: `python run.py web`."""

import argparse
import sys
import webbrowser
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tools.build_web import build

_PORT = 8086  # always the same, since a browser keeps the saves by address


class Handler(SimpleHTTPRequestHandler):
    # Windows' registry may know them wrongly or not at all.
    extensions_map = {  # noqa: RUF012 - as in the base class
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".wasm": "application/wasm",
    }

    def handle(self) -> None:
        with suppress(ConnectionError):  # a page was left while it loaded
            super().handle()

    def log_message(self, format: str, *args: object) -> None:
        pass


def server(folder: Path, port: int = 0, handler: type[Handler] = Handler) -> ThreadingHTTPServer:
    return ThreadingHTTPServer(("127.0.0.1", port), partial(handler, directory=str(folder)))


def main() -> None:
    parser = argparse.ArgumentParser("python run.py web", description=__doc__)
    parser.add_argument("--port", type=int, default=_PORT, help="each has saves of its own")
    port, site = parser.parse_args().port, build()
    try:
        running = server(site, port)
    except (OSError, OverflowError) as error:
        sys.exit(f"Port {port} cannot be used ({error}). Is the site served already? Try --port.")
    with running, suppress(KeyboardInterrupt):
        address = f"http://127.0.0.1:{running.server_port}/"
        print(f"The games are at {address} until you press Ctrl+C.", flush=True)
        webbrowser.open(address)
        running.serve_forever()


if __name__ == "__main__":
    main()
