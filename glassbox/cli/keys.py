"""`glassbox keys`: who may use the service. Each command imports late, so that the help comes fast."""

from typing import Annotated

import typer

from glassbox.cli.db_options import DbOption, actor, open_ledger
from glassbox.cli.output import JsonFlag, print_json, say
from glassbox.domain.errors import Problem, UsageError, printable, suggest

app = typer.Typer(help="Create, list and revoke the keys that staff use.", no_args_is_help=True)


@app.command()
def create(
    role: Annotated[str, typer.Option("--role", metavar="ROLE", help="lender, underwriter or compliance.")],
    name: Annotated[
        str | None, typer.Option("--name", metavar="PERSON", help="Who holds it, as records will name them.")
    ] = None,
    db: DbOption = None,
    as_json: JsonFlag = False,
) -> None:
    """Print a new key, once. Starts a ledger if there is none."""
    from glassbox.ledger import keys

    if role not in list(keys.StaffRole):
        fix = suggest(role[:60], map(str, keys.StaffRole))
        raise UsageError(Problem("--role", f"there is no role `{printable(role)}`", fix))
    with open_ledger(db, create=True) as ledger:
        key = keys.create(ledger, keys.StaffRole(role), name, actor())
        holder = keys.holder_of(ledger, key)
    assert holder is not None
    if as_json:
        print_json({"key": key, "id": holder.key_id, "role": role, "name": holder.name})
    else:
        say(key)


@app.command("list")
def list_keys(db: DbOption = None, as_json: JsonFlag = False) -> None:
    """List the keys by id, role and holder. A key itself is stored nowhere."""
    from glassbox.ledger import keys

    with open_ledger(db) as ledger:
        found = keys.listed(ledger)
    if as_json:
        print_json({"keys": found})
        return
    for key in found:
        state = (
            f"revoked {key['revoked_at'][:10]}" if key["revoked_at"] else f"since {key['created_at'][:10]}"
        )
        say(f"{key['id']}  {key['role']:11}  {state:18}  {key['name']}")
    if not found:
        say("There are no keys. Make one with `glassbox keys create --role lender`.")


@app.command()
def revoke(
    key_id: Annotated[str, typer.Argument(metavar="ID", help="A key's id, or the key itself.")],
    db: DbOption = None,
    as_json: JsonFlag = False,
) -> None:
    """End a key. Every server refuses it from its next request on."""
    from glassbox.ledger import keys

    # A key begins with its id.
    key_id = "_".join(key_id.strip().split("_")[:2])
    with open_ledger(db) as ledger:
        keys.revoke(ledger, key_id, actor())
    if as_json:
        print_json({"id": key_id, "revoked": True})
    else:
        say(f"{key_id} is revoked.")
