"""What a waiting game costs with Windows Python under Wine: `python -m benchmarks.wine`."""

import subprocess
import time
from tempfile import TemporaryDirectory

from benchmarks.windows import IDLE_SECONDS, KEYS, cpu_seconds
from benchmarks.xvfb import xvfb
from tools import wine


def main() -> None:
    wine.set_up()
    with xvfb() as screen, TemporaryDirectory() as home:
        environment = screen.environment | wine.environment()
        environment["WIN_PD_OVERRIDE_LOCAL_APPDATA"] = f"Z:{home}"
        screen.xdotool("mousemove", "400", "100")
        for game, (opening, _) in KEYS.items():
            wine.stop()
            time.sleep(1)
            blank, command = screen.sample(), [*wine.COMMAND, "-m", game]
            pipe = subprocess.PIPE
            process = subprocess.Popen(
                command, cwd=wine.ROOT, env=environment, stdin=pipe, stdout=pipe, stderr=pipe
            )
            try:
                screen.await_change(blank)
                screen.xdotool("key", "--delay", "500", *opening, "sleep", "3")
                before = cpu_seconds(process.pid)
                time.sleep(IDLE_SECONDS)
                print(f"{game}: {(cpu_seconds(process.pid) - before) / IDLE_SECONDS:.1%} of a core")
            finally:
                wine.stop()
                process.communicate()


if __name__ == "__main__":
    main()
