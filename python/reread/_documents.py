"""What can be given as a document, and how it is read."""

import os
import sys
from typing import TypeAlias

from . import _native
from ._native import Document, Error
from ._waiting import Call, Wait, awaitable, blocking

Source: TypeAlias = str | bytes | os.PathLike[str] | Document

_ENDINGS = (".pdf", ".png", ".jpg", ".jpeg", ".tif", ".tiff", ".txt", ".md", ".html", ".xml", ".docx", ".xlsx", ".eml")

# Where the interpreter is embedded in another program, files are converted on a thread instead.
if os.path.basename(sys.executable or "").lower().startswith("python"):
    _folder = os.path.dirname(__file__)
    _native.convert_in(sys.executable, ["-I", "-S", os.path.join(_folder, "_convert.py"), _folder])


def as_text(text: str) -> str:
    if len(text) < 256 and "\n" not in text and text.lower().endswith(_ENDINGS):
        raise Error(f"a string is a document's text, and {text!r} looks like a file's name: pass it as a Path")
    return text


def _read(
    file: bytes | os.PathLike[str] | str, *, name: str | None = None, ocr: str | os.PathLike[str] | None = None
) -> Call[Document]:
    """Reads a file once, for several calls. Here a string is a path.

    `name` stands in messages and in the store, and its extension tells the format where the bytes do not.
    `ocr` is what an OCR made of the file: its text, or the Path of text, hOCR, or Textract's or Azure's JSON.
    """
    from pathlib import Path

    source = Path(file) if isinstance(file, str) else file
    text = as_text(ocr) if isinstance(ocr, str) else ocr
    document: Document = yield Wait(lambda notify: _native.read(source, name, text, notify))
    return document


read = blocking(_read)
aread = awaitable(_read)


def opened(source: Source) -> Call[Document]:
    if isinstance(source, str):
        return Document(as_text(source))
    if isinstance(source, bytes | os.PathLike):
        return (yield from _read(source))
    if isinstance(source, Document):
        return source
    raise TypeError(f"a document is text, bytes, a Path or what reread.read gives, not {type(source).__name__}")
