"""Naming a model. None of this needs an extra."""

import subprocess
import sys
from pathlib import Path

import pytest

import glassbox
from glassbox.cli import model_options
from glassbox.cli.model_options import Backend, choose_model
from glassbox.domain.errors import ModelError, UsageError
from glassbox.extras import how_to_add
from glassbox.llm import loading
from glassbox.llm.loading import load_local, load_model
from glassbox.llm.model import Model
from glassbox.llm.providers import endpoint

SAMPLES = Path(glassbox.__file__).parent / "samples"
KEY = "invented-key-0123456789"


@pytest.fixture(autouse=True)
def _no_keys(monkeypatch):
    for variable in ("GROQ_API_KEY", "OPENROUTER_API_KEY", "GLASSBOX_HOST_KEY"):
        monkeypatch.delenv(variable, raising=False)


@pytest.mark.parametrize(
    ("name", "extra"),
    [("ollama/x", "llm"), ("gpt2", "local"), ("anthropic/x", "local"), ("local/openai/x", "local")],
)
def test_only_a_named_provider_is_served_and_a_missing_extra_gives_its_command(monkeypatch, name, extra):
    monkeypatch.setattr(loading, "find_spec", lambda _: None)
    with pytest.raises(ModelError) as error:
        load_model(name)
    assert how_to_add(extra) in str(error.value)


@pytest.mark.parametrize(
    ("name", "options", "message"),
    [
        ("", {}, "names no model"),
        ("groq/", {}, "names no model"),
        ("x\x1b[2J", {}, "names no model"),
        ("groq/x", {}, "GROQ_API_KEY: is not set"),
        ("openrouter/x/y", {}, "OPENROUTER_API_KEY: is not set"),
        ("openai/x", {}, "needs a server"),
        ("gpt2", {"host": "127.0.0.1"}, "a local model has no host"),
        ("ollama/x", {"timeout": 0}, "timeout"),
        ("ollama/x", {"timeout": float("nan")}, "timeout"),
        ("ollama/x", {"host": ""}, "not an HTTP address"),
        ("ollama/x", {"host": f"ftp://me:{KEY}@127.0.0.1"}, "not an HTTP address"),
        ("ollama/x", {"host": f"http://me:{KEY}"}, "not an HTTP address"),
        ("ollama/x", {"host": "http://[::1"}, "not an HTTP address"),
        ("ollama/x", {"host": f"http://127.0.0.1/?key={KEY}"}, "GLASSBOX_HOST_KEY"),
    ],
)
def test_a_bad_name_or_option_is_refused_without_quoting_a_key(name, options, message):
    with pytest.raises(ModelError, match=message) as error:
        load_model(name, **options)
    assert str(error.value).replace("\n", "").isprintable()
    assert KEY not in str(error.value)


def test_a_served_model_has_no_layers_to_read():
    with pytest.raises(ModelError, match="is served"):
        load_local("ollama/x")


@pytest.mark.parametrize(
    ("host", "url", "key"),
    [
        (None, "https://api.groq.com/openai/v1", KEY),
        ("https://API.groq.com/", "https://api.groq.com/openai/v1", KEY),
        ("http://api.groq.com/openai/v1", "http://api.groq.com/openai/v1", None),
        ("https://api.groq.com.example", "https://api.groq.com.example/v1", None),
        ("127.0.0.1:8000", "http://127.0.0.1:8000/v1", None),
        ("http://[::1]:8000/v1/chat/completions", "http://[::1]:8000/v1", None),
    ],
)
def test_a_providers_key_is_only_for_its_own_address(monkeypatch, host, url, key):
    monkeypatch.setenv("GROQ_API_KEY", f"{KEY}\n")
    found = endpoint("groq", host)
    assert (found.url, found.key) == (url, key)
    assert KEY not in repr(found)


@pytest.mark.parametrize(
    ("model", "backend", "name"),
    [
        ("gpt2", None, "gpt2"),
        ("x:7b", Backend.OLLAMA, "ollama/x:7b"),
        ("ollama/x", Backend.OLLAMA, "ollama/x"),
        (None, Backend.OLLAMA, f"ollama/{model_options.RECOMMENDED}"),
        ("openai/gpt-oss-20b", Backend.GROQ, "groq/openai/gpt-oss-20b"),
        ("openai/gpt-oss-20b", Backend.LOCAL, "local/openai/gpt-oss-20b"),
        ("openrouter/auto", Backend.OPENROUTER, "openrouter/openrouter/auto"),
        ("openrouter/x/y", Backend.OPENROUTER, "openrouter/x/y"),
    ],
)
def test_backend_and_model_make_one_name(monkeypatch, model, backend, name):
    monkeypatch.setattr(model_options, "load_model", lambda name, **options: (name, options))
    assert choose_model(model, backend, "host", 5) == (name, {"host": "host", "timeout": 5})


@pytest.mark.parametrize("backend", [None, Backend.GROQ])
def test_a_model_must_be_named(backend):
    with pytest.raises(UsageError, match="no model is named"):
        choose_model(None, backend)


def test_the_commands_import_no_model_library():
    code = (
        "import sys, glassbox.cli.commands, glassbox.cli.lens, glassbox.cli.model_options;"
        "print({'httpx', 'litellm', 'torch', 'transformers'} & set(sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout == "set()\n"


def raises(prompts):
    raise RuntimeError("private")


@pytest.mark.parametrize(
    ("generate", "fault"),
    [
        (raises, "the model failed (RuntimeError)"),
        (lambda prompts: [], "the model did not give one Reply for each prompt"),
        (lambda prompts: ["private"] * len(prompts), "the model did not give one Reply for each prompt"),
    ],
)
def test_a_broken_model_of_ones_own_is_a_fault_and_the_template_is_used(generate, fault):
    class Broken(Model):
        _generate = staticmethod(generate)

    decision = glassbox.decide(SAMPLES / "sam.json", "demo")
    explanation = glassbox.explain(decision, Broken("own")).to_dict()["explanation"]
    assert (explanation["author"], explanation["setbacks"]) == ("template", [f"no reply: {fault}"])
    card = glassbox.Glassbox(Broken("own")).verify_answer("When?", "On Monday.", sources=["By Monday."])
    assert card["verdict"] == "caution"
    assert fault in str(card)
    assert "private" not in str(card)
