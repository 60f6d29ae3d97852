import asyncio
import json
import urllib.error
import urllib.request

from hire import MISREAD, OVERLONG, RIGHT, TEXT, Hire
from pydantic import BaseModel

import reread


def test_a_record_is_stored_whatever_its_verdict(program):
    accepted = reread.submit(TEXT, Hire(**RIGHT))
    waiting = asyncio.run(reread.asubmit(reread.Document(TEXT + "Thank you", "second"), MISREAD, Hire))
    assert (accepted.status, waiting.status, waiting.reason) == ("accepted", "review", "refuted")
    rows = [json.loads(line) for line in program("export", "--all").stdout.splitlines()]
    assert [(row["path"], row["status"]) for row in rows] == [("text", "accepted"), ("second", "review")]


def test_a_reviewers_correction_meets_the_validators(capsys, monkeypatch):
    monkeypatch.setenv("REREAD_TOKEN", "0123456789abcdef0123")
    name = reread.submit(OVERLONG, MISREAD, Hire).document_id

    def request(url, body=None):
        headers = {"Authorization": "Bearer 0123456789abcdef0123", "Content-Type": "application/json"}
        try:
            return json.load(
                urllib.request.urlopen(urllib.request.Request(url, body and json.dumps(body).encode(), headers))
            )
        except urllib.error.HTTPError as refusal:
            return json.load(refusal)

    async def main():
        server = asyncio.create_task(reread.aserve(Hire, port=0))
        while not (said := capsys.readouterr().out) and not server.done():
            await asyncio.sleep(0.05)
        url = f"{said.split()[-1].rstrip('/')}/api/review/{name}"
        version = (await asyncio.to_thread(request, url))["version"]
        decision = {"action": "correct", "by": "test", "version": version, "record": RIGHT | {"end": "2026-05-29"}}
        return await asyncio.to_thread(request, f"{url}/decision", decision)

    refusal = asyncio.run(asyncio.wait_for(main(), 60))
    assert "schema_validator" in [finding["rule"] for finding in refusal["report"]["findings"]]


def test_lists_of_different_models_are_different_kinds():
    class Fee(BaseModel):
        deposit: float

    assert [reread.Spec(list[it]).name for it in (Hire, Fee)] == ["list[Hire]", "list[Fee]"]
