"""Real JupyterLab, started by `textfs lab`, in headless Chromium. The benchmark uses it too."""

import os
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import sync_playwright

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome")
OFFLINE = [
    "--LabApp.news_url=None",
    "--LabApp.extension_manager=readonly",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
]


@dataclass
class Lab:
    folder: Path
    url: str
    token: str
    page: object
    server: subprocess.Popen

    def open(self, name):
        """Open a notebook and wait for its kernel."""
        self.close()
        self.page.goto(f"{self.url}/doc/tree/{name}?token={self.token}")
        self.page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status"
            " == 'idle'"
        )

    def close(self):
        """Leave slide mode, which JupyterLab would remember, and stop the kernel."""
        self.page.evaluate(
            """async () => {
                const presenting = document.body.dataset.jpDeckMode;
                if (presenting) await jupyterapp.commands.execute("deck:stop");
                await window.jupyterapp?.serviceManager.sessions.shutdownAll();
            }"""
        )

    def present(self, name, run=False):
        """Open a notebook as slides."""
        self.open(name)
        if run:
            self.run_all()
        self.page.evaluate("jupyterapp.shell.currentWidget.content.activeCellIndex = 0")
        self.page.evaluate("jupyterapp.commands.execute('deck:start')")
        self.page.wait_for_selector(".jp-deck-mod-onscreen")

    def run_all(self):
        self.page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")

    def cell(self, code):
        """The first code cell whose source contains `code`, scrolled into view."""
        editor = self.page.locator(".jp-InputArea-editor", has_text=code)
        cell = self.page.locator(".jp-CodeCell", has=editor).first
        cell.scroll_into_view_if_needed()
        return cell


def find_chromium():
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)


@contextmanager
def open_page(chromium):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        page = browser.new_page(viewport={"width": 1280, "height": 720})
        page.set_default_timeout(120_000)
        yield page


@contextmanager
def start_lab(page, home, arguments=()):
    # Without this, JupyterLab keeps cells that are off the screen out of the page.
    settings = home / "settings/@jupyterlab/notebook-extension/tracker.jupyterlab-settings"
    settings.parent.mkdir(parents=True)
    settings.write_text('{"windowingMode": "none"}')
    news = home / "settings/@jupyterlab/apputils-extension/notification.jupyterlab-settings"
    news.parent.mkdir()
    news.write_text('{"fetchNews": "false"}')
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [sys.executable, "-c", "from textfs.cli import main; main()", "lab", home / "course"]
    command += ["--port", str(port), "--ip=127.0.0.1", "--no-browser", "--expose-app-in-browser"]
    command += ["--allow-root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    environment = os.environ | {
        "JUPYTERLAB_SETTINGS_DIR": str(home / "settings"),
        "JUPYTERLAB_WORKSPACES_DIR": str(home / "workspaces"),
        "JUPYTER_RUNTIME_DIR": str(home / "runtime"),
        "JUPYTER_CONFIG_DIR": str(home / "config"),
    }
    log = home / "server.log"
    with log.open("wb") as file:
        server = subprocess.Popen(
            command + OFFLINE + [*arguments], env=environment, stdout=file, stderr=file
        )
    try:
        url = f"http://127.0.0.1:{port}"
        token = token_once_started(server, url, log)
        yield Lab(home / "course", url, token, page, server)
    finally:
        server.terminate()
        server.wait(60)


def token_once_started(server, url, log):
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    for _attempt in range(600):
        assert server.poll() is None, log.read_text("utf-8", "replace")
        with suppress(OSError):
            direct.open(f"{url}/api").close()
            return log.read_text("utf-8", "replace").split("?token=")[-1].split()[0]
        time.sleep(0.2)
    raise TimeoutError(f"JupyterLab did not start:\n{log.read_text('utf-8', 'replace')}")
