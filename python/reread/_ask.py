"""What your own call of a model gets, and what it may give."""

import json
from collections.abc import Callable
from typing import Any, Literal, NamedTuple, TypeAlias

from ._records import to_json

_STOP_REASONS = {
    "truncated": "max_tokens",
    "refused": "refusal",
    "too_long": "model_context_window_exceeded",
    "interrupted": "interrupted",
}


class Correction(NamedTuple):
    record: str | None
    """What the model gave, as JSON text."""
    feedback: str


class Request(NamedTuple):
    """One call of a model. It stands alone: send it as a new conversation."""

    prompt: str
    """The instructions, for the system prompt."""
    message: str
    """All that the user says: the document, and any correction or question."""
    schema: dict[str, Any]
    max_tokens: int
    text: str
    """The document alone."""
    correction: Correction | None
    question: str | None
    """A blind reading has one. Give it to another model if you have one."""
    anthropic: dict[str, Any]
    """For `client.messages.create(model=..., **request.anthropic)`."""
    openai: dict[str, Any]
    """For `client.chat.completions.create(model=..., **request.openai)`."""

    @property
    def messages(self) -> list[Any]:
        """`prompt` and `message` as a chat."""
        return [{"role": "system", "content": self.prompt}, {"role": "user", "content": self.message}]


class Stop(NamedTuple):
    """The model gave no whole record."""

    reason: Literal["truncated", "refused", "too_long", "interrupted"]


Ask: TypeAlias = Callable[[Request], Any]


def request_of(asked: str) -> Request:
    given = json.loads(asked)
    anthropic, openai = given["anthropic"], given["openai"]
    return Request(
        prompt=anthropic["system"][0]["text"],
        message=openai["messages"][-1]["content"],
        schema=anthropic["output_config"]["format"]["schema"],
        max_tokens=anthropic["max_tokens"],
        text=given["text"],
        correction=given["feedback"] and Correction(given["failed"], given["feedback"]),
        question=given["question"],
        anthropic=anthropic,
        openai=openai,
    )


def reply_of(answer: Any) -> str:
    if isinstance(answer, Stop):
        stop_reason = _STOP_REASONS[answer.reason]
        return json.dumps({"type": "message", "role": "assistant", "content": [], "stop_reason": stop_reason})
    if answer is None:
        raise TypeError("`ask` returned None: it must return a record, JSON text, an SDK's response or a Stop")
    is_response = hasattr(answer, "usage") and any(hasattr(answer, key) for key in ("stop_reason", "object"))
    return str(answer.model_dump_json(warnings=False)) if is_response else to_json(answer)
