"""`reread text` on a table in each format, at two sizes."""

import io
import json
import zipfile
from collections.abc import Callable, Iterator
from email.message import EmailMessage

from documents import Corpus, purchase
from programs import REREAD, Site
from rows import Row, duration

Table = list[list[str]]
ROWS_PER_PAGE = 50


def markup(table: Table, row: str, cell: str) -> str:
    return "".join(row.format("".join(cell.format(text) for text in cells)) for cells in table)


def archive(parts: dict[str, str]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as packed:
        for name, content in parts.items():
            packed.writestr(name, content)
    return file.getvalue()


def relation(kind: str, target: str) -> str:
    return f'<Relationships><Relationship Id="r1" Type="x/{kind}" Target="{target}"/></Relationships>'


def html(table: Table) -> bytes:
    return f"<html><table>{markup(table, '<tr>{}</tr>', '<td>{}</td>')}</table></html>".encode()


def docx(table: Table) -> bytes:
    rows = markup(table, "<tr>{}</tr>", "<tc><p><r><t>{}</t></r></p></tc>")
    body = f"<document><body><tbl>{rows}</tbl></body></document>"
    return archive({"_rels/.rels": relation("officeDocument", "word/document.xml"), "word/document.xml": body})


def xlsx(table: Table) -> bytes:
    rows = markup(table, "<row>{}</row>", '<c t="inlineStr"><is><t>{}</t></is></c>')
    return archive(
        {
            "_rels/.rels": relation("officeDocument", "xl/workbook.xml"),
            "xl/workbook.xml": '<workbook xmlns:r="r"><sheets><sheet name="Bill" r:id="r1"/></sheets></workbook>',
            "xl/_rels/workbook.xml.rels": relation("worksheet", "sheet.xml"),
            "xl/sheet.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>",
        }
    )


def xml(table: Table) -> bytes:
    line = "<Line><Name>{}</Name><Quantity>{}</Quantity><Price>{}</Price><Amount>{}</Amount></Line>"
    return f'<?xml version="1.0"?><Bill>{"".join(line.format(*cells) for cells in table)}</Bill>'.encode()


def eml(table: Table) -> bytes:
    message = EmailMessage()
    message["From"], message["Subject"] = "accounts@example.com", "Your bill"
    message.set_content("It is attached.")
    message.add_attachment(docx(table), maintype="application", subtype="octet-stream", filename="bill.docx")
    return bytes(message)


def pages(table: Table) -> Iterator[list[tuple[str, list[int]]]]:
    """The words of each page, with their left, top, right and bottom on a page of 1,000 by 1,000."""
    for first in range(0, len(table), ROWS_PER_PAGE):
        words = []
        for row, cells in enumerate(table[first : first + ROWS_PER_PAGE]):
            for left, cell in zip((50, 500, 650, 800), cells, strict=True):
                for word in cell.split():
                    words.append((word, [left, 18 * row + 50, left + 8 * len(word), 18 * row + 62]))
                    left += 8 * len(word) + 6
        yield words


def hocr(table: Table) -> bytes:
    word = "<span class='ocrx_word' title='bbox {} {} {} {}; x_wconf 96'>{}</span>"
    written = ("".join(word.format(*box, text) for text, box in page) for page in pages(table))
    return "".join(f"<div class='ocr_page' title='bbox 0 0 1000 1000'>{page}</div>" for page in written).encode()


def textract(table: Table) -> bytes:
    blocks: list[object] = []
    for page in pages(table):
        blocks.append({"BlockType": "PAGE"})
        for text, (left, top, right, bottom) in page:
            lengths = (length / 1000 for length in (left, top, right - left, bottom - top))
            box = dict(zip(("Left", "Top", "Width", "Height"), lengths, strict=True))
            blocks.append({"BlockType": "WORD", "Text": text, "Confidence": 99, "Geometry": {"BoundingBox": box}})
    return json.dumps({"Blocks": blocks}).encode()


def azure(table: Table) -> bytes:
    analysed = []
    for number, page in enumerate(pages(table), 1):
        words = [{"content": text, "polygon": [box[at] for at in (0, 1, 2, 1, 2, 3, 0, 3)]} for text, box in page]
        analysed.append({"pageNumber": number, "width": 1000, "height": 1000, "words": words})
    return json.dumps({"analyzeResult": {"pages": analysed}}).encode()


WRITERS: dict[str, Callable[[Table], bytes]] = {
    "HTML": html,
    "DOCX": docx,
    "XLSX": xlsx,
    "XML": xml,
    "E-mail with a DOCX": eml,
    "hOCR": hocr,
    "Textract": textract,
    "Document Intelligence": azure,
}


def each_format(site: Site, _: Corpus) -> Iterator[Row]:
    sizes = (20, 2000, 20_000)
    tables = [[line.rsplit(maxsplit=3) for line in purchase(rows, (32, 14))[0][1 : rows + 1]] for rows in sizes]
    for name, write in WRITERS.items():
        costs = []
        for table in tables:
            (site.folder / "bill").write_bytes(write(table))
            costs += site.least_costs([[REREAD, "text", "bill"]], rounds=3)
            assert table[-1][0].split()[-1] in site.read(), f"the last row of the {name} is lost"
        times = ", ".join(duration(cost.ms) for cost in costs)
        yield Row(f"{name}: {', '.join(f'{rows:,}' for rows in sizes)} rows", f"{times}; {costs[-1].mib:.0f} MiB")
