"""The documents that are measured: those of a folder, or generated ones with their right records."""

import json
import random
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Json = dict[str, Any]

TODAY = "2027-01-01"
MATERIALS = ["Brass", "Oak", "Steel", "Linen", "Cedar", "Slate", "Copper", "Maple", "Wool", "Glass", "Birch"]
THINGS = ["hinge", "panel", "bracket", "runner", "dowel", "tile", "pipe", "shelf", "felt pad", "door"]
SUBJECTS = ["The Supplier", "The Customer", "Each party", "The receiving party", "Any approved subcontractor"]
DUTIES = ["shall keep a full record of", "may ask in writing for", "is responsible for", "shall not disclose"]
OBJECTS = ["the drawings and samples", "all work done on the site", "any Confidential Information", "the test results"]
CONDITIONS = ["as set out in clause {}", "unless Schedule {} says otherwise", "for up to {} units", "at its own cost"]
NO_REMARKS: Json = {"conflict_detected": False, "missing_fields": [], "evidence": []}


def case(spec: str | Json, text: str, record: Json, partial: bool = False, locale: str | None = None) -> Json:
    """A line for `reread check --jsonl`."""
    return {"spec": spec, "text": text, "record": record, "partial": partial, "locale": locale, "today": TODAY}


def money(cents: int) -> str:
    return f"{cents / 100:,.2f}"


def purchase(rows: int, widths: tuple[int, int]) -> tuple[list[str], Json]:
    """The table and sums that invoices and receipts share."""

    def line(first: str, *cells: object) -> str:
        return first.ljust(widths[0]) + "".join(str(cell).rjust(widths[1]) for cell in cells)

    lines, items, subtotal = [line("Description", "Qty", "Unit price", "Amount")], [], 0
    for at in range(rows):
        name = f"{MATERIALS[at % len(MATERIALS)]} {THINGS[at % len(THINGS)]}, type {at + 101}"
        quantity, price = at % 7 + 1, 5 * (241 + at * 377 % 1900)
        amount = quantity * price
        lines.append(line(name, quantity, money(price), money(amount)))
        items.append({"description": name, "quantity": quantity, "unit_price": price / 100, "amount": amount / 100})
        subtotal += amount
    tax, total = subtotal // 5, subtotal * 6 // 5
    sums = {"Subtotal": money(subtotal), "VAT 20%": money(tax), "Total": f"£{money(total)}"}
    lines += ["", *(line(label, "", "", value) for label, value in sums.items())]
    record = {"currency": "GBP", "line_items": items, "subtotal": subtotal / 100, "tax": tax / 100}
    totals = {"calculated_total": total / 100, "stated_total": total / 100, "total_discrepancy_detected": False}
    return lines, record | totals | NO_REMARKS


def invoice(rows: int, number: str = "HF-20417") -> Json:
    head = [f"Invoice number: {number}", "Harrow Fittings Ltd", "Invoice date: 16 March 2026"]
    head += ["Due date: 15 April 2026", "Bill to: Tern Interiors Ltd", ""]
    lines, record = purchase(rows, (32, 14))
    dates = {"invoice_date": "2026-03-16", "due_date": "2026-04-15"}
    parties = {"vendor_name": "Harrow Fittings Ltd", "customer_name": "Tern Interiors Ltd"}
    return case("invoice", "\n".join(head + lines), {"invoice_number": number} | dates | parties | record)


def receipt(rows: int) -> Json:
    head = ["QUAYSIDE HARDWARE", "14 Mill Lane, Whitby", "Date: 23/05/2026 14:07", ""]
    lines, record = purchase(rows, (26, 12))
    shop = {"vendor_name": "Quayside Hardware", "vendor_address": "14 Mill Lane, Whitby", "receipt_date": "2026-05-23"}
    return case("receipt", "\n".join([*head, *lines, "", "Thank you. Please come again."]), shop | record)


def contract(kilobytes: int) -> Json:
    pick = random.Random(kilobytes).choice
    parties = ["Harrow Fittings Ltd", "Tern Interiors Ltd"]
    clauses = [
        "SUPPLY AGREEMENT",
        f'This Agreement is effective as of 2 March 2026 between {parties[0]} (the "Supplier") and {parties[1]} '
        '(the "Customer").',
        "1. The term of this Agreement is twenty-four (24) months.",
    ]
    size = 0
    while size < kilobytes * 1000:
        phrases = (" ".join(map(pick, [SUBJECTS, DUTIES, OBJECTS, CONDITIONS])) for _ in range(4))
        clauses.append(f"{len(clauses) - 1}. " + " ".join(p.format(pick(range(2, 90))) + "." for p in phrases))
        size += len(clauses[-1])
    clauses.append("This Agreement is governed by the laws of Ontario.")
    record = {"parties": parties, "effective_date": "2026-03-02", "term_months": 24, "governing_law": "Ontario"}
    return case("contract", "\n\n".join(clauses), record, partial=True)


def form(fields: int) -> Json:
    """A plain schema of so many labelled amounts."""

    def word(number: int) -> str:
        return "".join(("ba", "de", "fi", "go", "ku", "la", "me", "ni", "po", "ru")[int(d)] for d in f"{number:05}")

    cents = {word(at): 1000 + at * 37 for at in range(fields)}
    spec = {"type": "object", "properties": {f"{name}_fee": {"type": "number"} for name in cents}}
    text = "\n".join(f"{name.title()} fee: {money(value)}" for name, value in cents.items())
    return case(spec, text, {f"{name}_fee": value / 100 for name, value in cents.items()})


def dense_pdf(pages: int) -> bytes:
    """Full pages of a table, in a font that is not embedded."""
    lines = purchase(56, (32, 14))[0][:-1]
    content = "BT /F 9 Tf 12 TL 40 800 Td " + " ".join(f"({line}) '" for line in lines) + " ET"
    page = "<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</F 3 0 R>>>>/Contents 4 0 R>>"
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Count {pages}/Kids[{' '.join(f'{5 + at} 0 R' for at in range(pages))}]>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
        f"<</Length {len(content)}>>\nstream\n{content}\nendstream",
        *[page] * pages,
    ]
    body, places = "%PDF-1.4\n", f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, source in enumerate(objects, 1):
        places += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{source}\nendobj\n"
    return f"{body}{places}trailer\n<</Size {len(objects) + 1}/Root 1 0 R>>\nstartxref\n{len(body)}\n%%EOF\n".encode()


@dataclass
class Corpus:
    folder: Path | None

    def sets(self) -> dict[str, list[Json]]:
        """Cases of one spec, by a name for them. Records that give `evidence` are whole, and the others partial."""
        if not self.folder:
            return {
                "receipts": [receipt(1 + at % 6) for at in range(30)],
                "invoices": [invoice(1 + at) for at in range(30)],
                "contracts": [contract(10 + at) for at in range(30)],
            }
        sets: dict[str, list[Json]] = {}
        for file in sorted(self.folder.rglob("*.jsonl")):
            for line in map(json.loads, filter(bytes.strip, file.read_bytes().splitlines())):
                if "record" not in line:
                    continue
                whole = "evidence" in line["record"]
                kind = line["spec"] if isinstance(line["spec"], str) else line["kind"]
                cases = sets.setdefault(f"{kind}s{' with whole records' * whole}", [])
                partial = line.get("partial", not whole)
                cases.append(case(line["spec"], line["text"], line["record"], partial, line.get("locale")))
        return sets or sys.exit(f"{self.folder} has no JSONL file with documents")

    def pdfs(self) -> list[Path]:
        found = sorted(self.folder.rglob("*.pdf")) if self.folder else []
        return found or [Path(__file__).resolve().parent.parent / "examples/invoice.pdf"]
