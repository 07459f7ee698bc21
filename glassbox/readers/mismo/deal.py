"""One deal of a MISMO 3 file: its loan, its borrowers, and the links between its parts."""

from collections import defaultdict
from collections.abc import Iterable

from glassbox.domain.errors import FileError, Problem
from glassbox.readers.mismo.tree import Node

_BORROWING_ROLES = ("Borrower", "Cosigner")


class Deal:
    def __init__(self, top: Node) -> None:
        self.node = _only_deal(top)
        self.warnings: list[str] = []
        loans = self.node.all("LOANS/LOAN")
        self.other_loans = [loan for loan in loans if loan.text("@LoanRoleType") == "RelatedLoan"]
        self.loan = next((loan for loan in loans if loan not in self.other_loans), self.node.one("LOAN"))
        self.home = self.node.one("SUBJECT_PROPERTY")
        borrowers = [(party, role) for party in self.node.all("PARTY") if (role := _borrowing_role(party))]
        if not borrowers:
            fix = "export it again with a PARTY whose `PartyRoleType` is Borrower"
            raise FileError(Problem(top.place, "names no borrower", fix))
        # The order of a file's parties means nothing where it says which borrower is the primary.
        self.borrowers = sorted(borrowers, key=lambda b: b[1].text("BorrowerClassificationType") != "Primary")
        self.received = self.loan.day("ApplicationReceivedDate") or self.loan.day(
            "ApplicationSignedByLoanOriginatorDate"
        )
        self.as_of = self.received or top.day("ABOUT_VERSION/CreatedDatetime")
        self._links: dict[str | None, set[str]] = defaultdict(set)
        for link in self.node.all("RELATIONSHIP"):
            if (one := link.text("@from")) and (other := link.text("@to")):
                self._links[one].add(other)
                self._links[other].add(one)

    def linked(self, node: Node, among: Iterable[Node]) -> list[Node]:
        labels = self._links.get(node.text("@label"))
        return [other for other in among if other.attributes.get("label") in labels] if labels else []

    def owner(self, node: Node) -> int | None:
        """Return the index of the one borrower whom a part is linked to."""
        roles = [role for _, role in self.borrowers]
        owners = self.linked(node, roles)
        return roles.index(owners[0]) if len(owners) == 1 else None

    def warn(self, node: Node, text: str) -> None:
        """A warning goes into the decision, so it leaves out the file's name, which may be a person's."""
        self.warnings.append(f"Line {node.place.rpartition(':')[2]} of the loan file: {text}")


def _only_deal(top: Node) -> Node:
    deals = top.all("DEAL")
    if len(deals) == 1:
        return deals[0]
    if deals:
        problem = f"holds {len(deals)} loan applications", "export each to a file of its own"
    elif top.all("CREDIT_RESPONSE"):
        problem = "is a credit report, not an application", "list it under an application's `documents`"
    elif top.all("LOAN_APPLICATION"):
        problem = "is a MISMO 2 application", "export it as MISMO 3.4"
    else:
        problem = "is XML, but holds no MISMO loan application", "export it as MISMO 3.4"
    raise FileError(Problem(top.place, *problem))


def _borrowing_role(party: Node) -> Node | None:
    for role in party.all("ROLE"):
        kind = role.text("PartyRoleType")
        if kind in _BORROWING_ROLES or (kind is None and role.all("BORROWER")):
            return role
    return None
