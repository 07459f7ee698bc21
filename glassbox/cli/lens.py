"""`glassbox lens`."""

from typing import Annotated

import typer

from glassbox.cli.output import JsonFlag, print_json, say
from glassbox.domain.errors import Problem, UsageError
from glassbox.lenses.white_box import Sight, look, open_up
from glassbox.llm import toy
from glassbox.llm.loading import load_local

DEFAULT_MODEL = "gpt2"
BAR = 24


def lens(
    prompt: Annotated[str | None, typer.Argument(metavar="PROMPT", help="The start of a text.")] = None,
    model: Annotated[
        str | None,
        typer.Option(metavar="NAME", help="A Hugging Face name or a folder.", show_default=DEFAULT_MODEL),
    ] = None,
    demo: Annotated[bool, typer.Option("--demo", help="Use a toy model, with no download.")] = False,
    as_json: JsonFlag = False,
) -> None:
    """Show each layer's guess at a local model's next token, and the tokens that it rests on."""
    if demo and model is not None:
        raise UsageError(Problem("--demo", "uses a toy model", "leave out either --demo or --model"))
    if demo:
        seen = look(toy.ToyModel(), toy.EXAMPLE if prompt is None else prompt)
    elif prompt is None:
        raise UsageError(Problem("prompt", "is missing", "give the start of a sentence, or use --demo"))
    else:
        seen = look(open_up(load_local(DEFAULT_MODEL if model is None else model)), prompt)
    if as_json:
        print_json(seen.to_dict())
    else:
        _print(seen)


def _print(seen: Sight) -> None:
    final = seen.layer_trace[-1]
    say(f"{seen.model} predicts {final.token!r} with probability {final.prob:.3f}", bold=True)
    say("\nEach layer's guess", bold=True)
    for layer, token, prob in seen.layer_trace:
        say(_row(layer, token, f"{prob:.3f}", prob))
    say(f"\nFall in the probability of {final.token!r} without each token", bold=True)
    largest = max(attribution.delta or 0 for attribution in seen.attributions)
    for position, token, delta, _ in seen.attributions:
        if delta is None:
            say(_row(position, token, "not measured: it is the only token", 0))
        else:
            say(_row(position, token, f"{delta:+.3f}", delta / largest if delta > 0 else 0))


def _row(number: int, token: str, figure: str, share: float) -> str:
    return f"{number:>4}  {token!r:<18} {figure:>6}  {'#' * round(share * BAR)}".rstrip()
