"""`glassbox serve`. It imports late, so that `glassbox --help` loads no web framework."""

import logging
import signal
import socket
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from ipaddress import ip_address
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from glassbox.cli.db_options import DbOption
from glassbox.cli.model_options import PANEL, ModelOption, choose_model
from glassbox.cli.output import say
from glassbox.domain.errors import Problem, UsageError, printable

if TYPE_CHECKING:
    from glassbox.ledger.store import Ledger


def serve(
    context: typer.Context,
    db: DbOption = None,
    port: Annotated[int, typer.Option(min=0, max=65_535, help="0 takes any free port.")] = 8000,
    policy: Annotated[
        str | None,
        typer.Option(
            metavar="NAME|FILE", help="For applications that name none: shipped, published, or a file."
        ),
    ] = None,
    lender: Annotated[
        str | None,
        typer.Option(metavar="FILE|sample", help="The lender's profile, for letters. Default: a sample."),
    ] = None,
    constitution: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The lender's rules for cards and a model's words.")
    ] = None,
    demo: Annotated[
        bool, typer.Option("--demo", help="Need no key, and hold the six cases in a throwaway database.")
    ] = False,
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    rate: Annotated[int, typer.Option(min=1, max=10**9, help="Requests a second for each key.")] = 1_000,
    model: ModelOption = None,
    model_host: Annotated[
        str | None, typer.Option(metavar="URL", help="The model server's address.", rich_help_panel=PANEL)
    ] = None,
) -> None:
    """Run the HTTP service."""
    # GLASSBOX_DB is there for the other commands, and a demo leaves that ledger alone.
    if demo and (source := context.get_parameter_source("db")) and source.name == "COMMANDLINE":
        raise UsageError(Problem("--demo", "needs no key, so it cannot go with --db", "give one of the two"))
    import uvicorn

    from glassbox.api.app import create_app
    from glassbox.api.startup import publish_policies
    from glassbox.ledger.database import DEFAULT_URL
    from glassbox.ledger.secret import Secret
    from glassbox.ledger.store import Ledger
    from glassbox.lenses.cards.constitution import Constitution
    from glassbox.notices.lender import SAMPLE, load_lender
    from glassbox.policies.loading import DEFAULT_POLICY

    profile = load_lender(SAMPLE if lender is None else lender)
    narrator = choose_model(model, host=model_host) if model or model_host else None
    rules = Constitution.given(constitution)
    if narrator:
        # A rule that the gate cannot apply is refused now, and not at each request.
        rules.for_the_gate()
    _log_to_stderr()
    # Uvicorn finishes its requests and then raises the signal again, whose default would skip the clean-up.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(0))
    with ExitStack() as stack:
        listener = stack.enter_context(_listen(host, port))
        if demo:
            db = f"sqlite:///{stack.enter_context(tempfile.TemporaryDirectory(prefix='glassbox-'))}/demo.db"
        ledger = Ledger(
            DEFAULT_URL if db is None else db, create=True, secret=Secret.fresh() if demo else None
        )
        stack.enter_context(closing(ledger))
        default = publish_policies(ledger, policy or ("demo" if demo else DEFAULT_POLICY))
        if demo:
            _decide_samples(ledger, default)
        app = create_app(
            ledger,
            default_policy=default,
            demo=demo,
            rate=rate,
            model=narrator,
            lender=profile,
            constitution=rules,
        )
        _announce(listener, default, demo=demo)
        if profile.sample and not demo:
            say(
                "warning: letters will name an invented lender, and be marked SAMPLE: give --lender", err=True
            )
        # Uvicorn's own access log would hold each path and query string.
        config = uvicorn.Config(
            app,
            log_config=None,
            access_log=False,
            server_header=False,
            ws="none",
            timeout_graceful_shutdown=15,
        )
        uvicorn.Server(config).run([listener])


def _listen(host: str, port: int) -> socket.socket:
    try:
        family, _, _, _, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        listener = socket.create_server(address, family=family)
    except (OSError, UnicodeError) as error:
        cause = (getattr(error, "strerror", None) or "that is no address").partition(" (")[0].lower()
        place = f"{printable(host)}:{port}"
        raise UsageError(
            Problem(place, f"cannot be served: {cause}", "give another --port or --host")
        ) from None
    # asyncio turns Nagle's algorithm off only where a socket names its protocol. It would add 40 ms a reply.
    return socket.socket(family, socket.SOCK_STREAM, socket.IPPROTO_TCP, listener.detach())


def _decide_samples(ledger: "Ledger", policy: str) -> None:
    from glassbox import samples
    from glassbox.domain.parsing import read_data
    from glassbox.ledger.decisions import Submission, submit

    for name in samples.STORIES:
        submit(
            ledger, Submission(read_data(samples.FOLDER / f"{name}.json").data), "demo", default_policy=policy
        )


def _announce(listener: socket.socket, policy: str, *, demo: bool) -> None:
    host, port, *_ = listener.getsockname()
    say(f"Serving on http://{f'[{host}]' if ':' in host else host}:{port} with the policy `{policy}`")
    if demo:
        say("This is a demo: it needs no key, and its database is erased when it stops.")
    if not ip_address(host).is_loopback:
        say("warning: other machines can reach this, in plain HTTP; put it behind a TLS proxy", err=True)


def _log_to_stderr() -> None:
    formatter = logging.Formatter("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%dT%H:%M:%SZ")
    formatter.converter = time.gmtime
    (handler := logging.StreamHandler()).setFormatter(formatter)
    logging.basicConfig(handlers=[handler], force=True)
    logging.getLogger("glassbox").setLevel(logging.INFO)
