import asyncio
import json
import random
import subprocess
import sys
from dataclasses import dataclass
from datetime import timedelta
from decimal import Decimal
from pathlib import Path
from typing import Annotated

import pytest
from hire import MISREAD, RIGHT, TEXT, Hire
from pydantic import BaseModel, Field, SecretStr, field_serializer

import reread


def in_characters(value, text):
    if isinstance(value, list):
        return [in_characters(item, text) for item in value]
    if not isinstance(value, dict):
        return value
    units = text.encode("utf-16-le")
    return {
        key: len(units[: 2 * inner].decode("utf-16-le")) if key in ("start", "end") else in_characters(inner, text)
        for key, inner in value.items()
    }


def test_the_conformance_cases_give_the_reports_of_every_other_runtime(root):
    cases = [json.loads(line) for line in (root / "tests/cases/expected.jsonl").read_text().splitlines()]
    assert len(cases) > 50
    for case in cases:
        # A case without a date has no clock.
        options = {"today": "9999-12-31"} | case["options"]
        report = reread.check(case["text"], case["record"], case["spec"], **options)
        assert report.to_dict() == in_characters(case["report"], case["text"]), case["id"]
        assert report.verdict == case["report"]["verdict"]


def test_a_record_is_an_instance_a_dict_or_json():
    reports = [reread.check(TEXT, Hire(**RIGHT)), *(reread.check(TEXT, it, Hire) for it in (RIGHT, json.dumps(RIGHT)))]
    assert all(reports)
    assert all(report.grounding == reports[0].grounding for report in reports)
    assert not reread.check(TEXT, MISREAD, Hire)


def test_a_file_is_a_path_or_bytes_and_its_spans_have_boxes(root):
    file, record = root / "examples/invoice.pdf", (root / "examples/invoice-misread.json").read_text()
    reports = [reread.check(it, record, "invoice") for it in (file, file.read_bytes(), reread.read(file))]
    reports.append(asyncio.run(reread.acheck(file, record, "invoice")))
    assert len({report.to_json() for report in reports}) == 1
    [finding] = reports[0].findings
    assert (finding.code, finding.spans[0].boxes[0].page) == ("WRONG_FIELD_PLACEMENT", 1)


def test_spans_index_python_strings():
    chance = random.Random(1)
    for _ in range(50):
        text = "".join(chance.choices("é😀語𝒳 \n", k=chance.randrange(40))) + "\n" + TEXT
        [span] = reread.check(text, RIGHT, Hire).grounding["/number"].spans
        assert text[span.start : span.end] == "TW-2291"


def test_a_decimal_keeps_its_digits():
    text, exact = TEXT.replace("1,150.50", "12,345,678,901,234,567.89"), Decimal("12345678901234567.89")
    assert reread.check(text, Hire(**RIGHT | {"deposit": exact}))
    assert not reread.check(text, Hire(**RIGHT | {"deposit": exact + 1}))


def test_an_instance_is_read_by_its_schema_and_not_by_its_serialisers():
    class Slip(BaseModel):
        held: Annotated[Decimal, reread.Labels("Deposit")] = Field(alias="heldAmount", exclude=True)
        number: str

        @field_serializer("number")
        def masked(self, _):
            return "***"

    @dataclass
    class Plain:
        deposit: float

    report = reread.check(TEXT, Slip(heldAmount="1150.50", number="TW-2291"))
    assert [report.grounding[it].status for it in ("/heldAmount", "/number")] == ["printed", "printed"]
    assert [bool(reread.check(TEXT, Plain(it))) for it in (1150.5, 150.5)] == [True, False]


def test_markers_set_keywords():
    class Note(BaseModel):
        summary: Annotated[str, reread.Keywords(free_text=True)]

    assert json.loads(reread.Spec(Note).json)["properties"]["summary"]["x-free-text"] is True
    assert reread.check(TEXT, Note(summary="Five days")).grounding["/summary"].status == "unchecked"


def test_a_spec_file_is_read_again_when_it_changes():
    for key, verdict in [("deposit", "accept"), ("fee", "retry")]:
        Path("spec.json").write_text(json.dumps({"properties": {key: {"type": "number"}}, "required": [key]}))
        assert reread.check(TEXT, {"deposit": 1150.5}, "spec.json").verdict == verdict


def test_a_report_prints_its_lines_and_a_notebook_gets_the_text_as_text():
    report = reread.check("<script>😀\x1b[2J\n" + TEXT, RIGHT | {"start": "2026-05-09"}, Hire)
    printed, page = str(report), report._repr_html_()
    assert "4 | Collected: 4 May 2026\n  |            ^^^^^^^^^^" in printed
    assert "\x1b" not in printed
    assert "&lt;script&gt;" in page and "<script" not in page
    assert ">4 May 2026</mark>" in page


@pytest.mark.parametrize(
    ("arguments", "options", "cause"),
    [
        (("invoice.pdf", RIGHT, Hire), {}, "pass it as a Path"),
        ((Path("gone.pdf"), RIGHT, Hire), {}, "gone.pdf"),
        ((b"%PDF-1.7 broken", RIGHT, Hire), {}, "PDF"),
        ((TEXT, RIGHT), {}, "needs a `spec`"),
        ((TEXT, RIGHT, "invoce"), {}, "invoice"),
        ((TEXT, "{", Hire), {}, "JSON"),
        ((TEXT, {"deposit": float("nan")}, Hire), {}, "NaN"),
        ((TEXT, RIGHT, Hire), {"min_confidence": 7}, "min_confidence .* 0 to 1"),
        ((TEXT, RIGHT, Hire), {"partail": True}, "partail"),
        ((7, RIGHT, Hire), {}, "not int"),
    ],
)
def test_bad_input_names_its_cause(arguments, options, cause):
    with pytest.raises((reread.Error, TypeError), match=cause):
        reread.check(*arguments, **options)


def test_the_wheel_installs_the_program_and_imports_nothing_heavy(program, root):
    assert root not in Path(reread.__file__).parents
    run = program("check", root / "examples/invoice.pdf", root / "examples/invoice-misread.json", "--spec", "invoice")
    assert (run.returncode, run.stdout.split(":")[0]) == (1, "error[WRONG_FIELD_PLACEMENT]")
    loaded = subprocess.check_output([sys.executable, "-c", "import reread, sys; print(*sys.modules)"], text=True)
    assert not {"pydantic", "asyncio"} & set(loaded.split())


def test_secrets_lengths_of_time_and_extra_keys():
    class Job(BaseModel, extra="allow"):
        pin: SecretStr
        duration: timedelta

    report = reread.check("PIN: 4471\nDuration: 2 hours\n", Job(pin="4471", duration=timedelta(hours=2), fee=9))
    assert not [finding for finding in report.findings if finding.severity == "error"]
    assert (report.grounding["/pin"].confirmed_by, report.grounding["/fee"].status) == ("text", "unchecked")


def test_a_type_checker_knows_that_an_accepted_outcome_has_a_record():
    Path("use.py").write_text(
        "import reread\nclass Slip:\n    total: int\noutcome = reread.extract('', Slip)\n"
        "if outcome.status == 'accepted':\n    outcome.record.total\nif outcome:\n    outcome.record.total\n"
        "outcome.record.total\n"
    )
    said = subprocess.run([sys.executable, "-m", "mypy", "--strict", "use.py"], capture_output=True, text=True).stdout
    assert [line.split(":")[1] for line in said.splitlines() if ": error" in line] == ["9"]


def test_a_report_says_whether_the_record_breaks_its_schema():
    spec = {"properties": {"total": {"type": "number"}}}
    assert [reread.check("Total 5", {"total": it}, spec=spec).breaks_schema for it in (5, 6, [])] == [
        False,
        False,
        True,
    ]
