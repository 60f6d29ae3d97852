"""The loop around a Pydantic AI agent: `reread.extract(document, Invoice, ask=reread.pydantic_ai.ask(agent))`."""

from typing import Any

from pydantic_ai import StructuredDict
from pydantic_ai.agent import AbstractAgent
from pydantic_ai.exceptions import ContentFilterError, IncompleteToolCall

from ._ask import Ask, Request, Stop


def ask(agent: AbstractAgent[Any, Any], **arguments: Any) -> Ask:
    """The agent keeps its model, instructions and tools. `arguments`, such as `deps`, go to `agent.run`."""

    async def call(request: Request) -> object:
        output = StructuredDict(request.schema, name="record")
        settings = {"max_tokens": request.max_tokens} | arguments.get("model_settings", {})
        given: dict[str, Any] = {"instructions": request.prompt} | arguments | {"model_settings": settings}
        try:
            return (await agent.run(request.message, output_type=output, **given)).output
        except IncompleteToolCall:
            return Stop("truncated")
        except ContentFilterError:
            return Stop("refused")

    return call
