import asyncio
import json
import multiprocessing
import signal
import subprocess
import sys
import threading
import time
import urllib.request
from decimal import Decimal

import anthropic
import openai
import pytest
from hire import MISREAD, OVERLONG, RIGHT, SAID, TEXT, Hire

import reread


class Script:
    def __init__(self, *replies):
        self.replies, self.requests = list(replies), []

    def __call__(self, request):
        self.requests.append(request)
        return self.replies.pop(0)


def counts(url):
    return json.load(urllib.request.urlopen(f"{url}/counts"))


@pytest.mark.parametrize("options", [{}, {"provider": "openai", "model": "mock-chat"}])
def test_a_provider_is_asked_until_the_record_is_right(strict_api, options):
    url = strict_api(MISREAD, RIGHT)
    outcome = reread.extract(TEXT, Hire, **options)
    assert (outcome.status, outcome.attempts, outcome.record) == ("accepted", 2, Hire(**RIGHT))
    assert counts(url)["refused"] == 0


def test_a_server_may_answer_without_a_stream(api, monkeypatch):
    api.replies += [MISREAD, RIGHT]
    monkeypatch.setenv("OPENAI_BASE_URL", f"{api.url}/v1")
    assert reread.extract(TEXT, Hire, provider="openai", model="m").record == Hire(**RIGHT)


def test_without_a_key_the_error_names_it():
    with pytest.raises(reread.Error, match="ANTHROPIC_API_KEY"):
        reread.extract(TEXT, Hire)


def test_ask_gets_the_validators_message_and_may_give_a_dict_or_json():
    exact = json.dumps(RIGHT).replace("1150.5", "1150.50")
    ask = Script(MISREAD, exact)
    outcome = reread.extract(TEXT, Hire, ask=ask)
    first, second = ask.requests
    assert (first.correction, first.text, list(first.schema["properties"])) == (None, TEXT, list(RIGHT))
    assert SAID in second.correction.feedback and SAID in second.message and TEXT.strip() in second.message
    assert outcome and outcome.record.deposit.as_tuple() == Decimal("1150.50").as_tuple()


def test_a_document_that_fails_a_validator_costs_no_retry():
    outcome = reread.extract(OVERLONG, Hire, ask=Script(RIGHT | {"end": "2026-05-29"}))
    assert (outcome.status, outcome.attempts, outcome.record) == ("review", 1, None)
    assert json.loads(outcome.json)["end"] == "2026-05-29"
    assert SAID in str(outcome) and SAID in outcome._repr_html_()


def test_a_doubt_gets_a_blind_reading():
    record, schema = {"firm": "Tarn Wheels"}, {"type": "object", "properties": {"firm": {"type": "string"}}}
    ask = Script(record, record)
    outcome = reread.extract(TEXT, schema, ask=ask, min_confidence=1)
    assert ask.requests[1].question and ask.requests[1].correction is None
    assert (outcome.record, outcome.grounding["/firm"].confirmed_by) == (record, "readings")


def test_ask_may_give_an_sdks_response(strict_api):
    strict_api(MISREAD, RIGHT)
    client = anthropic.Anthropic()
    outcome = reread.extract(
        TEXT, Hire, ask=lambda it: client.messages.create(model="claude-sonnet-5-6", **it.anthropic)
    )
    assert (outcome.record, outcome.attempts) == (Hire(**RIGHT), 2)
    assert outcome.usage.output_tokens > 0


def test_ask_may_be_async_and_give_a_chat_completion(api):
    api.replies += [MISREAD, RIGHT]
    client = openai.AsyncOpenAI(base_url=f"{api.url}/v1", api_key="dummy")
    outcome = reread.extract(TEXT, Hire, ask=lambda it: client.chat.completions.create(model="m", **it.openai))
    assert outcome.record == Hire(**RIGHT)


def test_stops_are_handled_as_the_clients_own():
    ask = Script(reread.Stop("truncated"), reread.Stop("refused"))
    assert reread.extract(TEXT, Hire, ask=ask).reason == "refused"
    assert ask.requests[1].max_tokens == 2 * ask.requests[0].max_tokens


def test_what_ask_raises_is_raised_and_a_stored_reply_is_not_asked_again():
    with pytest.raises(IndexError):
        reread.extract(TEXT, Hire, ask=Script(MISREAD), db="store.db")
    rest = Script(RIGHT)
    assert reread.extract(TEXT, Hire, ask=rest, db="store.db")
    assert rest.requests[0].correction
    assert reread.extract(TEXT, Hire, ask=Script(), db="store.db").record == Hire(**RIGHT)


def test_async_calls_wait_together_and_can_be_cancelled():
    async def main():
        together = asyncio.Barrier(5)

        async def ask(_):
            await together.wait()
            return RIGHT

        assert all(await asyncio.gather(*(reread.aextract(TEXT, Hire, ask=ask) for _ in range(5))))
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(reread.aextract(TEXT, Hire, ask=ask), 0.1)

    asyncio.run(asyncio.wait_for(main(), 60))


def test_other_threads_run_during_a_check():
    text, steps, is_done = TEXT + "Clause 7 holds for 12 days from 3 June 2026.\n" * 20_000, [], threading.Event()
    reread.check(TEXT, RIGHT, Hire)

    def step():
        while not is_done.wait(0.001):
            steps.append(None)

    # A thread then gets the GIL only where another gives it up.
    usual, record, spec = sys.getswitchinterval(), json.dumps(RIGHT), reread.Spec(Hire)
    sys.setswitchinterval(1000)
    try:
        threading.Thread(target=step).start()
        before = len(steps)
        reread.check(text, record, spec)
        assert len(steps) > before
    finally:
        is_done.set()
        sys.setswitchinterval(usual)


def test_ctrl_c_ends_a_call_that_waits(strict_api):
    url = strict_api(RIGHT, latency=600_000)
    code = "import reread; reread.extract('Total 5', {'type': 'object', 'properties': {'total': {'type': 'number'}}})"
    # A test run that was started in the background passes on an ignored SIGINT.
    code = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler); " + code
    with subprocess.Popen([sys.executable, "-c", code], stderr=subprocess.PIPE, text=True) as process:
        while not counts(url)["most_in_flight"] and process.poll() is None:
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
        assert process.communicate(timeout=60)[1].strip().endswith("KeyboardInterrupt")


def status_of(text):
    return reread.extract(text, Hire, ask=lambda _: RIGHT).status


def test_a_forked_worker_has_threads_of_its_own():
    assert status_of(TEXT) == "accepted"
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(status_of, [TEXT]).get(60) == "accepted"
