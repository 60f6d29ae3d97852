"""Extracts the invoices of a folder with Instructor, and prints the CPU time of that in milliseconds.

Imports and the first call are not counted, nothing is stored, and the validator sees only the record.
"""

import os
import sys
import time
from datetime import date
from decimal import Decimal
from pathlib import Path
from typing import Any, Self

import anthropic
import instructor
from pydantic import BaseModel, model_validator


class LineItem(BaseModel):
    description: str
    quantity: Decimal
    unit_price: Decimal
    amount: Decimal


class Invoice(BaseModel):
    invoice_number: str
    invoice_date: date
    due_date: date
    currency: str
    vendor_name: str
    customer_name: str
    line_items: list[LineItem]
    subtotal: Decimal
    tax: Decimal
    stated_total: Decimal

    @model_validator(mode="after")
    def adds_up(self) -> Self:
        if sum(item.amount for item in self.line_items) + self.tax != self.stated_total:
            raise ValueError("the lines and the tax do not add up to the total")
        return self


def main() -> None:
    api = anthropic.Anthropic(base_url=os.environ["ANTHROPIC_BASE_URL"], api_key="dummy-key")
    client = instructor.from_anthropic(api)
    # Given a plain model, Instructor would derive this class anew for every call.
    model = instructor.openai_schema(Invoice)

    def extract(file: Path) -> None:
        messages: list[Any] = [{"role": "user", "content": file.read_text(encoding="utf-8")}]
        invoice = client.messages.create(
            model="claude-haiku-5-5", max_tokens=4096, messages=messages, response_model=model, max_retries=2
        )
        if invoice.invoice_number != file.stem:
            sys.exit(f"{file} got the record of {invoice.invoice_number}")

    files = sorted(Path(sys.argv[1]).iterdir())
    extract(files[0])
    start = time.process_time()
    for file in files:
        extract(file)
    print((time.process_time() - start) * 1000)


if __name__ == "__main__":
    main()
