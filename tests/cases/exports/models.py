"""Writes pydantic.json: `python models.py > pydantic.json`, with Pydantic 2 installed."""

import json
from decimal import Decimal
from enum import Enum
from typing import Annotated, Generic, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field

T = TypeVar("T")


class Size(Enum):
    SMALL = "small"
    LARGE = "large"


class Card(BaseModel):
    kind: Literal["card"]
    digits: Annotated[str, Field(pattern=r"^\d{4}$")]


class Transfer(BaseModel):
    model_config = ConfigDict(extra="forbid")
    kind: Literal["transfer"]
    bank: Annotated[str, Field(min_length=2, max_length=6)]


class Boxed(BaseModel, Generic[T]):
    content: T


class Part(BaseModel):
    weight: Annotated[float, Field(gt=0, le=10)]
    parts: list["Part"] = []


class Payment(BaseModel):
    tagged: Annotated[Card | Transfer, Field(discriminator="kind")] | None
    untagged: Card | Transfer | None = None


class Scalars(BaseModel):
    price: Decimal
    short: Annotated[Decimal, Field(max_digits=4, decimal_places=2)] | None = None
    either: int | Literal["none"] | None = None
    size: Size | None
    even: Annotated[int, Field(multiple_of=2)] = 0


class Containers(BaseModel):
    pair: tuple[int, str]
    distinct: set[int] = set()
    by_size: dict[Size, int] = {}
    by_name: dict[str, Card | int] = {}
    boxed: Boxed[list[int]] | None = None


models: list[type[BaseModel]] = [Payment, Scalars, Containers, Part]
schemas = [model.model_json_schema(mode=mode) for model in models for mode in ("validation", "serialization")]
print("[\n" + ",\n".join(map(json.dumps, schemas)) + "\n]")
