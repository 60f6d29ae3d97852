"""The loop around the Claude Agent SDK: `reread.extract(document, Invoice, ask=reread.agent_sdk.ask(options))`."""

import dataclasses
import json
from typing import Any

from claude_agent_sdk import ClaudeAgentOptions, ResultMessage, StreamEvent, query

from ._ask import Ask, Request, Stop
from ._native import Error


def safe_options(options: ClaudeAgentOptions | None = None) -> ClaudeAgentOptions:
    """A document can hold instructions. These options keep it from files, tools and settings that you did not name."""
    given = options or ClaudeAgentOptions()
    return dataclasses.replace(
        given,
        tools=given.tools or [],
        # Otherwise `@path` in a document puts that file into the request.
        verbatim_prompts=True,
        setting_sources=given.setting_sources or [],
        strict_mcp_config=True,
        # A session store mirrors the saved session.
        extra_args=given.extra_args | ({} if given.session_store else {"no-session-persistence": None}),
        # The folder's memory is loaded whatever the sources, and older programs pass over `verbatim_prompts`.
        env={"CLAUDE_CODE_DISABLE_AUTO_MEMORY": "1"} | given.env | {"CLAUDE_CODE_DISABLE_ATTACHMENTS": "1"},
    )


def ask(options: ClaudeAgentOptions | None = None, *, confirm_model: str | None = None) -> Ask:
    """Each request is a query in a new session. Blind readings go to `confirm_model`, if you give one."""
    new_session: dict[str, Any] = dict.fromkeys(["resume", "session_id", "resume_session_at"])
    new_session |= {"continue_conversation": False, "fork_session": False}
    # Only the partial messages have the reply's numbers as they were written.
    shared = dataclasses.replace(safe_options(options), include_partial_messages=True, **new_session)

    async def call(request: Request) -> object:
        model = confirm_model if request.question and confirm_model else shared.model
        own = dataclasses.replace(shared, model=model, output_format={"type": "json_schema", "schema": request.schema})
        inputs: list[str] = []
        result = None
        async for message in query(prompt=f"{request.prompt}\n\n{request.message}", options=own):
            if isinstance(message, StreamEvent):
                if message.event.get("content_block", {}).get("type") == "tool_use":
                    inputs.append("")
                if inputs:
                    inputs[-1] += message.event.get("delta", {}).get("partial_json", "")
            elif isinstance(message, ResultMessage):
                result = message
        return _reply(result, inputs)

    return call


def _reply(result: ResultMessage | None, inputs: list[str]) -> object:
    if result and result.stop_reason == "refusal":
        return Stop("refused")
    if not result or result.is_error or result.structured_output is None or result.stop_reason == "max_tokens":
        cause = result and (result.errors or result.result or result.subtype)
        raise Error(f"the agent gave no record: {cause or 'it ended without a result'}")
    for written in reversed(inputs):
        try:
            if json.loads(written) == result.structured_output:
                return written
        except ValueError:
            continue
    return result.structured_output
