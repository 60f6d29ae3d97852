"""A small document with its model, its right record and a misreading."""

from datetime import date
from decimal import Decimal
from typing import Annotated

from pydantic import BaseModel, model_validator

from reread import Labels

TEXT = """Tarn Wheels
Hire number: TW-2291
Collected: 4 May 2026
Returned: 9 May 2026
Deposit: 1,150.50
"""
OVERLONG = TEXT.replace("9 May", "29 May")
RIGHT = {"number": "TW-2291", "start": "2026-05-04", "end": "2026-05-09", "deposit": 1150.5}
MISREAD = RIGHT | {"end": "2026-06-09"}
SAID = "A hire lasts two weeks at most"


class Hire(BaseModel):
    number: Annotated[str, Labels("Hire number")]
    start: Annotated[date, Labels("Collected")]
    end: Annotated[date, Labels("Returned")]
    deposit: Decimal | None

    @model_validator(mode="after")
    def is_short(self):
        if (self.end - self.start).days > 14:
            raise ValueError(SAID)
        return self
