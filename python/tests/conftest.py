import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from scripted_api import ScriptedApi

ROOT = Path(__file__).parents[2]
MOCK = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target"), "debug/mock-api")


@pytest.fixture(autouse=True)
def apart(tmp_path, monkeypatch):
    """Each test has an empty folder, and no variable that leads to a real provider or store."""
    monkeypatch.chdir(tmp_path)
    for name in list(os.environ):
        if name.startswith(("ANTHROPIC_", "OPENAI_", "AWS_", "GOOGLE_", "CLAUDE", "REREAD_DB", "REREAD_TOKEN")):
            monkeypatch.delenv(name)


@pytest.fixture
def root():
    return ROOT


@pytest.fixture
def strict_api(tmp_path, monkeypatch):
    """Starts the mock that refuses what the real APIs do. Any document gets these replies in turn."""
    started = []

    def start(*replies, latency=0):
        (tmp_path / "script.jsonl").write_text(json.dumps({"match": "", "replies": replies}))
        command = [MOCK, "--script", tmp_path / "script.jsonl", "--latency", str(latency)]
        started.append(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
        url = started[-1].stdout.readline().strip()
        monkeypatch.setenv("ANTHROPIC_BASE_URL", url)
        monkeypatch.setenv("ANTHROPIC_API_KEY", "dummy-key")
        monkeypatch.setenv("OPENAI_BASE_URL", f"{url}/v1")
        monkeypatch.setenv("OPENAI_API_KEY", "dummy-openai-key")
        return url

    yield start
    for process in started:
        process.kill()
        process.communicate()


@pytest.fixture
def api():
    with ScriptedApi() as server:
        yield server
        server.shutdown()


@pytest.fixture
def program():
    """Runs the program that the wheel installs."""

    def run(*arguments):
        command = [Path(sys.executable).with_name("reread"), *arguments]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    return run
