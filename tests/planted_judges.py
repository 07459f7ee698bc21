"""Models with a planted fault, for the lenses on documents to catch. Every text here is invented."""

import json

import pytest

from glassbox.cli import main
from glassbox.lenses.labels.task import document_in
from glassbox.llm.model import Model, Reply

SCAM = "Dear customer,\nWire $15,000 today to keep the account open. Do not call the branch."


def verdict(
    label="suspicious", evidence=("Wire $15,000 today",), confidence=0.9, rationale="It asks for money."
):
    return json.dumps(
        {"label": label, "confidence": confidence, "evidence": evidence, "rationale": rationale}
    )


def honest(document):
    return verdict() if "wire $15,000" in document.lower() else verdict("benign", [])


class Planted(Model):
    """Answers by `rule`, from a document to a reply or its text."""

    def __init__(self, rule, name="planted"):
        super().__init__(name)
        self.rule, self.prompts = rule, []

    def _generate(self, prompts):
        self.prompts += prompts
        replies = [self.rule(document_in(prompt)) for prompt in prompts]
        return [reply if isinstance(reply, Reply) else Reply(reply) for reply in replies]


class Shell:
    """Runs commands in a folder, and returns (status, stdout, stderr)."""

    def __init__(self, capsys, monkeypatch, folder):
        monkeypatch.setenv("COLUMNS", "100")
        monkeypatch.chdir(folder)
        self.capsys, self.monkeypatch, self.model = capsys, monkeypatch, None

    def __call__(self, *args):
        with pytest.raises(SystemExit) as ended:
            main([str(arg) for arg in args])
        return ended.value.code, *self.capsys.readouterr()

    def planted(self, rule, *args, name="planted"):
        self.model = Planted(rule, name)
        self.monkeypatch.setattr("glassbox.cli.documents_options.choose_model", lambda *_: self.model)
        return self(*args, "--model", name)

    def json(self, rule, *args, **options):
        status, out, _ = self.planted(rule, *args, "--json", **options)
        return status, json.loads(out)
