"""The names that a policy defines (facts, parameters, tables and values), and expressions over them."""

import keyword
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter

from glassbox.domain.errors import PolicyError, Problem, printable
from glassbox.domain.sections import Section
from glassbox.policies import standard, syntax
from glassbox.policies.evaluator import Expression
from glassbox.policies.model import TERMS
from glassbox.policies.own_facts import read_fact
from glassbox.policies.parameters import Parameter, read_parameter
from glassbox.policies.parser import RESERVED, Vocabulary, names_in, parse
from glassbox.policies.syntax import Node, Type
from glassbox.policies.table_reading import TableReader, key_entries
from glassbox.policies.taxonomy import Taxonomy
from glassbox.policies.typing_rules import ExpressionError, constant_type, expect

# Through named values too. It keeps evaluation well within Python's own limit on recursion.
MAX_DEPTH = 150

_USUAL_LABELS = {
    "dti": "debt-to-income ratio",
    "ltv": "loan-to-value ratio",
    "pti": "payment-to-income ratio",
    "apr": "APR",
    "military_apr": "Military Lending Act rate",
    "payment": "new monthly payment",
    "monthly_debt": "monthly debt",
    "income_months": "income history",
}


class Definitions:
    """Reads the names, and keeps the first fault of each entry in the file."""

    def __init__(self, file: Section, taxonomy: Taxonomy, sheets: Mapping[str, str]) -> None:
        self.taxonomy = taxonomy
        self.parameters: dict[str, Parameter] = {}
        self.values: dict[str, Expression] = {}
        self.standard: set[str] = set()
        self.problems: list[Problem] = []
        self.warnings: list[Problem] = []
        self._file, self._sheets = file, sheets
        self._vocabulary = Vocabulary(taxonomy.facts, taxonomy=taxonomy)
        self._defined: set[str] = set()
        self._depths: dict[str, int] = {}
        self._faulty: set[str] = set()

    def read(self) -> None:
        for name, entry in self._file["facts"].entries():
            with self.entry(name):
                self._read_fact(name, entry)
        for name, entry in self._file["parameters"].entries():
            with self.entry(name), _about(entry, f"parameter `{name}`"):
                self._claim(name, entry)
                self._add_parameter(read_parameter(name, entry))
        self._read_values(self._file["values"], self._file["tables"], self._file["labels"])

    @contextmanager
    def entry(self, *names: str) -> Iterator[None]:
        """Note a fault and carry on. `names` are what the entry would have defined."""
        try:
            yield
        except PolicyError as error:
            self.problems += error.problems
            self._faulty.update(names)

    def skip_if_faulty(self, *names: str) -> None:
        """Give up on an entry that uses a faulty one: its fault would only be an echo."""
        if self._faulty.intersection(names):
            raise PolicyError

    def condition(self, entry: Section, title: str) -> Expression:
        return Expression(source_of(entry), self.node(entry, title, Type.BOOL))

    def node(self, entry: Section, title: str, wanted: Type | None) -> Node:
        with _about(entry, title):
            source = source_of(entry)
            names = {n for n in names_in(source) if n not in self.values and n not in self.parameters}
            self.skip_if_faulty(
                *names, *set(re.findall(r"\.(\w+)", source)) & set(self._file["facts"].data or ())
            )
            for name in sorted(names - self._defined):
                self._bring_in(name)
            node = parse(source, self._vocabulary)
            if self._depth(node) > MAX_DEPTH:
                message = f"is more than {MAX_DEPTH} levels deep, counting the values that it reads"
                raise ExpressionError(message, "shorten the chain of values")
            return expect(node, wanted, printable(source)) if wanted else node

    def for_applicant(self, entry: Section, text: str) -> str:
        """INVARIANT: all of a policy's words that can reach a reason or a plan come through here."""
        if word := self.taxonomy.prohibited_word(text):
            raise entry.refuse(
                f"`{word}` names a prohibited basis, in words that an applicant would read",
                "reword it or give it a label; ask for `a co-applicant`, never a spouse (12 CFR 1002.7(d))",
            )
        return text

    def spreadsheet_rows(self) -> list[object]:
        """List what was read from spreadsheets, so that a digest covers it however the file was saved."""
        tables = [value.node.table for value in self.values.values() if isinstance(value.node, syntax.Lookup)]
        return [
            [table.name, sheet.start, [cell for _, cell in row.cited.cells], row.value]
            for table in tables
            for sheet in table.sheets
            for row in sheet.rows
            if row.cited.file
        ]

    def _read_fact(self, name: str, entry: Section) -> None:
        _check_spelling(name, entry)
        fact, warnings = read_fact(name, entry, self.taxonomy)
        self._defined.add(fact.name)
        self.warnings += warnings
        self.taxonomy = self.taxonomy.with_facts([fact])
        self._vocabulary = Vocabulary(self.taxonomy.facts, taxonomy=self.taxonomy)

    def _add_parameter(self, parameter: Parameter) -> None:
        constants = [period.value for period in parameter.periods]
        constant_type(*constants)
        self.parameters[parameter.name], self._vocabulary.parameters[parameter.name] = parameter, constants

    def _bring_in(self, name: str) -> None:
        """Define a name that the law gives a meaning to, if it is one."""
        if name in standard.PARAMETERS:
            self._add_parameter(standard.standard_parameter(name))
            self.standard.add(name)
        elif name in standard.VALUES:
            self.skip_if_faulty(*standard.terms_read_by(name))
            self._add_value(name, *standard.standard_value(name, self._vocabulary), self._file)
            self.standard.add(name)

    def _read_values(self, values: Section, tables: Section, labels: Section) -> None:
        entries = [*values.entries(), *tables.entries()]
        names = {name for name, _ in entries}
        standard_values = set(standard.VALUES) - names - self.parameters.keys()
        uses: dict[str, list[str]] = {}
        for name, entry in entries:
            with self.entry(name), _about(entry, f"value `{printable(name)}`"):
                self._claim(name, entry)
                sources = key_entries(entry) if entry.steps[0] == "tables" else [entry]
                used = {used for source in sources for used in names_in(source_of(source))}
                for other in used & standard_values:
                    used.update(standard.terms_read_by(other))
                uses[name] = sorted(used & names)
        with self.entry(*TERMS):
            values.with_keys([name for name in TERMS if name not in self._faulty and not tables[name]], names)
        labels.with_keys(optional=[*names, *standard.VALUES])
        try:
            order = list(TopologicalSorter(uses).static_order())
        except CycleError as error:
            cycle = error.args[1][::-1]
            message = f"these values form a cycle: {' -> '.join(cycle)}"
            raise dict(entries)[cycle[0]].refuse(message, "define one of them without the others") from None
        for name in filter(uses.__contains__, order):
            with self.entry(name):
                if values[name]:
                    self._read_value(name, values[name])
                else:
                    self._read_table(name, tables[name])
        self.values = {name: self.values[name] for name in uses if name in self.values} | self.values

    def _read_value(self, name: str, entry: Section) -> None:
        node = self.node(entry, f"value `{name}`", Type.NUMBER if name in TERMS else None)
        self._add_value(name, source_of(entry), node, entry)

    def _read_table(self, name: str, entry: Section) -> None:
        keys = [self.node(key, f"table `{name}`", None) for key in key_entries(entry)]
        reader = TableReader(name, entry, keys, self._vocabulary, self._sheets)
        lookup = reader.lookup()
        if name in TERMS:
            with _about(entry, f"table `{name}`"):
                expect(lookup, Type.NUMBER, name)
        self.warnings += reader.warnings
        self._add_value(name, f"table of {', '.join(lookup.table.keys)}", lookup, entry)

    def _add_value(self, name: str, source: str, node: Node, entry: Section) -> None:
        if name in TERMS:
            node = replace(node, type=Type.MONEY if name == "payment" else Type.RATIO)
        label = self._file["labels"][name]
        words = label.text() or _USUAL_LABELS.get(name, name.replace("_", " "))
        self.values[name] = Expression(source, node, self.for_applicant(label or entry, words))
        self._vocabulary.values[name] = node
        self._depths[name] = self._depth(node)

    def _depth(self, node: Node) -> int:
        if isinstance(node, syntax.ValueName):
            return 1 + self._depths[node.name]
        return 1 + max(map(self._depth, node.children()), default=0)

    def _claim(self, name: str, entry: Section) -> None:
        _check_spelling(name, entry)
        # A policy keeps a name that a later version of the taxonomy came to use.
        is_fact = name in self.taxonomy.facts and self.taxonomy.facts[name].since == 1
        if is_fact or name in self._defined:
            raise entry.refuse(f"`{name}` is already a fact, function or parameter", "choose another name")
        self._defined.add(name)


def source_of(entry: Section) -> str:
    if not entry or isinstance(entry.data, dict | list):
        raise entry.refuse(f"{entry.title} must be an expression", "write one, such as `dti <= max_dti`")
    return str(entry.data).strip()


def _check_spelling(name: str, entry: Section) -> None:
    if not re.fullmatch(r"[A-Za-z]\w{0,63}", name, re.ASCII) or keyword.iskeyword(name):
        raise entry.refuse(
            f"`{printable(name)}` cannot be a name", "use letters, digits and _, as in `max_dti`"
        )
    # `apr: apr(...)` is natural to write, and a call can never be mistaken for a value.
    if name in RESERVED - {"apr"}:
        raise entry.refuse(f"`{name}` is already a fact, function or parameter", "choose another name")


@contextmanager
def _about(entry: Section, title: str) -> Iterator[None]:
    try:
        yield
    except ExpressionError as error:
        raise entry.refuse(f"{title} {error.message}", error.fix) from None
