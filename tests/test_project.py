"""The docs match the program, and the layers stay apart."""

import ast
import re
import runpy
import shutil
import subprocess
import sys

import pytest
from conftest import ROOT

from evals.reference import PAGES, commands
from ledger.register_file import parse_register

DOCS = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_the_generated_pages_are_current(path):
    assert path.read_text("utf-8") == PAGES[path](), "run python -m evals.reference"


def test_every_command_has_an_example():
    assert [name for name, command in commands() if "Example:" not in (command.help or "")] == []


@pytest.mark.parametrize("path", DOCS, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    targets = re.findall(r"\]\((?!https?:|#)([^)#]+)", path.read_text("utf-8"))
    assert [target for target in targets if not (path.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    assert [path.name for path in DOCS[1:] if f"(docs/{path.name})" not in DOCS[0].read_text("utf-8")] == []


def test_the_register_in_the_docs_is_valid():
    source = (ROOT / "docs" / "register.md").read_text("utf-8").split("```yaml\n")[1].split("```")[0]
    assert [edition.id for edition in parse_register(source).editions] == ["v2.1", "v3.0"]


@pytest.mark.parametrize(
    ("package", "may_import"),
    [
        ("judge", set()),
        ("readers", {"judge", "errors"}),
        ("ingest", {"judge", "readers", "errors", "pool", "safe_text"}),
    ],
)
def test_layers(package, may_import):
    imported = {
        node.module.split(".")[0]
        for path in (ROOT / "ledger" / package).glob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.ImportFrom) and node.level == 2
    }
    assert imported <= may_import


def test_a_number_that_varies_is_never_put_before_a_plural():
    plural = r"\{[^{}]*[a-z][^{}]*\} (?:\w+ )?(?:visit|record|row|seal|span|verdict|finding|label|trial|day|item)s\b"
    lines = [line for path in (ROOT / "ledger").rglob("*.py") for line in path.read_text("utf-8").splitlines()]
    assert [line for line in lines if (found := re.search(plural, line)) and ":,}" in found[0]] == []


def test_start_up_imports_nothing_heavy():
    script = "import sys, ledger.cli; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert {"numpy", "datasette", "httpx", "sqlite_utils", "yaml", "cryptography"}.isdisjoint(loaded)


def test_run_py_leaves_an_environment_that_may_be_in_use(tmp_path, monkeypatch):
    shutil.copy(ROOT / "run.py", tmp_path)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    script, made = runpy.run_path(str(tmp_path / "run.py")), []

    def create(folder, **_):
        made.append(folder)
        script["PYTHON"].parent.mkdir(parents=True, exist_ok=True)
        script["PYTHON"].with_stem("pip").touch()

    monkeypatch.setattr("venv.create", create)
    monkeypatch.setattr("subprocess.call", lambda command: 0)
    script["install"]("")
    script["install"]("[test]")
    assert made == [tmp_path / ".venv"]
