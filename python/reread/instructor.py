"""The loop around an Instructor client: `reread.extract(document, Invoice, ask=reread.instructor.ask(client))`."""

import copy
import inspect
from collections.abc import Awaitable
from typing import Any

from instructor.core import IncompleteOutputException
from pydantic import BaseModel, ConfigDict

from ._ask import Ask, Request, Stop


def ask(client: Any, **arguments: Any) -> Ask:
    """`arguments`, such as `model`, go to `client.create`. The client may be async."""
    if "context" in arguments:
        raise TypeError("with `context`, Instructor would run the document as a template")

    def call(request: Request) -> Any:
        try:
            given = {"max_tokens": request.max_tokens} | arguments
            reply = client.create(response_model=_carrier(request.schema), messages=request.messages, **given)
        except IncompleteOutputException:
            return Stop("truncated")
        return _awaited(reply) if inspect.isawaitable(reply) else reply.model_extra

    return call


async def _awaited(reply: Awaitable[BaseModel]) -> object:
    try:
        return (await reply).model_extra
    except IncompleteOutputException:
        return Stop("truncated")


def _carrier(schema: dict[str, Any]) -> type[BaseModel]:
    """It takes any record. Your validators are reread's to run, which knows when the document is at fault."""

    class Record(BaseModel):
        """The whole record."""

        model_config = ConfigDict(extra="allow")

        @classmethod
        def __get_pydantic_json_schema__(cls, *_: Any) -> dict[str, Any]:
            return {"title": "Record", "description": "The whole record."} | copy.deepcopy(schema)

    return Record
