"""The Python examples of the manual, in order, with the names that they take as given."""

import re
import shutil

RECORD = {"number": "LW-2026-0417", "issued": "2026-03-12", "subtotal": 2635, "tax": 527, "total": 3162}


def test_the_examples_run(root, strict_api):
    strict_api(RECORD)
    shutil.copy(root / "examples/invoice.pdf", ".")
    names = {"record": RECORD}
    examples = re.findall(r"```python\n(.*?)```", (root / "docs/python.md").read_text(), re.DOTALL)
    assert examples
    for example in examples:
        names.pop("outcome", None)
        exec(example, names)
        assert names.get("outcome", True) and names.get("report", True), example


def test_the_readme_prints_what_it_says(root, monkeypatch, capsys):
    monkeypatch.chdir(root)
    example = re.search(r"```python\n(.*?)```", (root / "README.md").read_text(), re.DOTALL)[1]
    exec(example, {})
    assert capsys.readouterr().out == example.rpartition("# ")[2]
