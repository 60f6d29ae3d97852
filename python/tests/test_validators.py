"""A model's own validators: the model gets their message, unless the document prints those very values."""

from decimal import Decimal

import pytest
from hire import MISREAD, OVERLONG, RIGHT, SAID, TEXT, Hire
from pydantic import BaseModel, field_validator, model_validator

import reread

BILL = """Item          Amount
Saddle         40.00
Chain          12.50
Total          {total}
"""


class Line(BaseModel):
    item: str
    amount: Decimal


class Bill(BaseModel):
    lines: list[Line]
    total: Decimal
    note: str | None = None

    @property
    def added(self):
        return sum(line.amount for line in self.lines)

    @model_validator(mode="after")
    def adds_up(self):
        assert self.added == self.total, "the lines do not add up"
        return self


def own(report):
    return [(it.code, it.retryable) for it in report.findings if it.rule == "schema_validator"]


def test_a_misreading_gets_the_message():
    report = reread.check(TEXT, MISREAD, Hire)
    assert report.verdict == "retry"
    assert SAID in report.feedback


def test_the_document_is_at_fault_where_it_prints_the_values():
    # The null is none of the validator's concern.
    report = reread.check(OVERLONG.split("Deposit")[0], RIGHT | {"end": "2026-05-29", "deposit": None}, Hire)
    assert (report.verdict, own(report)) == ("review", [("SOURCE_CONFLICT", False)])


@pytest.mark.parametrize(("chain", "is_retryable"), [(12.5, False), (21.5, True)])
def test_the_values_concerned_are_followed_into_lists_and_methods(chain, is_retryable):
    record = {
        "lines": [{"item": "Saddle", "amount": 40}, {"item": "Chain", "amount": chain}],
        "total": 55,
        "note": None,
    }
    [(_, retryable)] = own(reread.check(BILL.format(total="55.00"), record, Bill))
    assert retryable == is_retryable


def test_a_value_in_other_letters_is_the_models_fault():
    class Slip(BaseModel):
        number: str

        @field_validator("number")
        @classmethod
        def is_upper(cls, value):
            if not value.isupper():
                raise ValueError("write it in capitals")
            return value

    assert own(reread.check(TEXT, {"number": "tw-2291"}, Slip)) == [("RULE_FAILED", True)]
    assert own(reread.check(TEXT.lower(), {"number": "tw-2291"}, Slip)) == [("SOURCE_CONFLICT", False)]


def test_a_fault_of_form_is_named_once():
    report = reread.check(TEXT, RIGHT | {"start": "soon"}, Hire)
    assert [it.field for it in report.findings if it.severity == "error"] == ["/start"]


def test_a_validator_that_crashes_lets_nothing_through():
    class Slip(BaseModel):
        deposit: float

        @field_validator("deposit")
        @classmethod
        def look_up(cls, value):
            return {}[value]

    outcome = reread.extract(TEXT, Slip, ask=lambda _: {"deposit": 1150.5})
    assert (outcome.status, outcome.attempts, outcome.record) == ("review", 1, None)
    assert "KeyError" in outcome.findings[0].message


def test_half_a_record_is_not_validated():
    assert reread.check(TEXT, {"number": "TW-2291"}, Hire, partial=True)


class Ticket(BaseModel):
    total: Decimal
    paid: bool = True
    currency: str = "USD"
    quantity: int = 1


@pytest.mark.parametrize("text", ["Total: 43.80\n", "Total: $43.80\nCurrency: USD\nQuantity: 1\n"])
def test_a_default_that_the_document_bears_out_or_lacks_is_no_error(text):
    assert not [it for it in reread.check(text, Ticket(total="43.80")).findings if it.severity == "error"]
    assert reread.submit(text, Ticket(total="43.80"), min_confidence=0)


@pytest.mark.parametrize(("text", "field"), [("Total: 43.80\nPaid: no\n", "/paid"), ("Total: 43,80 kr\n", "/currency")])
def test_a_default_that_the_document_contradicts_is_not_accepted(text, field):
    outcome = reread.extract(text, Ticket, ask=lambda _: {"total": 43.8})
    for judged in outcome, reread.check(text, Ticket(total="43.80")), reread.check(text, {"total": 43.8}, Ticket):
        assert not judged
        assert field in [it.field for it in judged.findings if it.severity == "error"]


def test_a_null_does_not_make_the_documents_fault_the_models():
    class Sums(BaseModel):
        subtotal: Decimal
        tax: Decimal | None
        total: Decimal

        @model_validator(mode="after")
        def adds_up(self):
            assert self.subtotal + (self.tax or 0) == self.total
            return self

    report = reread.check("Subtotal: 36.50\nTotal: 39.00\n", {"subtotal": 36.5, "tax": None, "total": 39}, Sums)
    assert (report.verdict, own(report)) == ("review", [("SOURCE_CONFLICT", False)])
