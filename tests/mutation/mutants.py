"""The small faults that can be planted in a source file, and the planting of one in a running process."""

import ast
import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from types import CodeType, FunctionType, ModuleType

SWAPS = {
    ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt, ast.Eq: ast.NotEq, ast.NotEq: ast.Eq,
    ast.Is: ast.IsNot, ast.IsNot: ast.Is, ast.In: ast.NotIn, ast.NotIn: ast.In,
    ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.Div, ast.Div: ast.Mult, ast.FloorDiv: ast.Mult,
    ast.Mod: ast.FloorDiv, ast.Pow: ast.Mult, ast.BitAnd: ast.BitOr, ast.BitOr: ast.BitAnd,
    ast.And: ast.Or, ast.Or: ast.And,
}  # fmt: skip
OPPOSITES = {"min": "max", "max": "min", "any": "all", "all": "any", "floor": "ceil", "ceil": "floor"}
NOT_RUN = {"annotation", "returns", "decorator_list", "bases", "pattern"}


@dataclass
class Mutant:
    file: str
    function: str
    top: ast.stmt
    """The function or the module's constant that holds it."""
    node: ast.AST
    faulty: ast.AST
    lines: list[int]
    """Its own lines, then those of each expression around it."""

    @property
    def name(self) -> str:
        before, after = (" ".join(ast.unparse(node).split()) for node in (self.node, self.faulty))
        return f"{self.file}:{self.node.lineno}:{self.node.col_offset} {before} => {after}"


def mutants_of(file: str) -> Iterator[Mutant]:
    """Yield the mutants of every function's body and of the module's constants."""
    for top in ast.parse(Path(file).read_text()).body:
        if isinstance(top, ast.Assign | ast.AnnAssign) and top.value:
            name = ast.unparse(top.targets[0] if isinstance(top, ast.Assign) else top.target)
            yield from _within(file, name, top, top.value, [])
        for function in top.body if isinstance(top, ast.ClassDef) else [top]:
            if isinstance(function, ast.FunctionDef):
                for statement in function.body:
                    yield from _within(file, function.name, top, statement, [])


def _within(file: str, function: str, top: ast.stmt, node: ast.AST, around: list[int]) -> Iterator[Mutant]:
    if hasattr(node, "lineno"):
        around = [node.lineno] if isinstance(node, ast.stmt) else [node.lineno, *around]
    for faulty in _faults(node):
        yield Mutant(file, function, top, node, faulty, around)
    for field, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST) and field not in NOT_RUN:
                yield from _within(file, function, top, child, around)


def _faults(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.Compare(left, ops, rights):
            for at, op in enumerate(ops):
                yield ast.Compare(left, [*ops[:at], SWAPS[type(op)](), *ops[at + 1 :]], rights)
        case ast.BoolOp(op, values):
            yield ast.BoolOp(SWAPS[type(op)](), values)
        case ast.UnaryOp(ast.Not() | ast.USub(), operand):
            yield operand
        case ast.BinOp(left, op, right) if type(op) in SWAPS and not _is_a_union_of_types(node):
            yield ast.BinOp(left, SWAPS[type(op)](), right)
        case ast.AugAssign(target, op, value) if type(op) in SWAPS:
            yield ast.AugAssign(target, SWAPS[type(op)](), value)
        case ast.IfExp(test, body, orelse) if not isinstance(test, ast.Compare | ast.UnaryOp):
            yield ast.IfExp(test, orelse, body)
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value) | float(value)):
            yield ast.Constant(value + 1)
        case ast.Name(name, ast.Load()) if name in ("min", "max", "any", "all"):
            yield ast.Name(OPPOSITES[name], ast.Load())
        case ast.Attribute(ast.Name("math") as module, name) if name in OPPOSITES:
            yield ast.Attribute(module, OPPOSITES[name], ast.Load())
        case (
            ast.Expr(ast.Call() | ast.Yield() | ast.YieldFrom()) | ast.Raise() | ast.Continue() | ast.Break()
        ):
            yield ast.Pass()
        case ast.Assign([ast.Subscript() | ast.Attribute()]):
            yield ast.Pass()


def _is_a_union_of_types(node: ast.BinOp) -> bool:
    last = ast.unparse(node.right).rpartition(".")[2]
    named = last in ("str", "int", "float", "bool", "list", "tuple", "dict", "date") or last[0].isupper()
    return isinstance(node.op, ast.BitOr) and named and not last.isupper()


class Planter:
    """Changes the code of live functions, so that nothing has to be imported or collected again."""

    def __init__(self, objects: list[object]) -> None:
        self.functions = defaultdict(list)
        for function in objects:
            if type(function) is FunctionType:
                self.functions[function.__code__.co_filename].append(function)

    def plant(self, mutant: Mutant) -> None:
        """INVARIANT: called only in a fork, which is thrown away."""
        module = sys.modules[mutant.file.removesuffix(".py").removesuffix("/__init__").replace("/", ".")]
        sound = list(_codes(_compile(mutant.top, module)))
        ast.copy_location(mutant.faulty, mutant.node)
        mutant.node.__class__, mutant.node.__dict__ = type(mutant.faulty), vars(mutant.faulty)
        faulty = _compile(ast.fix_missing_locations(mutant.top), module)
        if isinstance(mutant.top, ast.Assign | ast.AnnAssign):
            _rebind(mutant, module, faulty)
            return
        old, new = ({_place(code): code for code in codes} for codes in (sound, _codes(faulty)))
        for function in self.functions[module.__file__]:
            place = _place(function.__code__)
            if place in old and place in new and new[place].co_freevars == function.__code__.co_freevars:
                function.__code__ = new[place]


def _compile(statement: ast.stmt, module: ModuleType) -> CodeType:
    future = getattr(vars(module).get("annotations"), "compiler_flag", 0)
    return compile(ast.Module([statement], []), module.__file__, "exec", future)


def _codes(code: CodeType) -> Iterator[CodeType]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from _codes(constant)


def _place(code: CodeType) -> tuple[str, int, tuple[str, ...]]:
    return code.co_qualname, code.co_firstlineno, code.co_varnames[: code.co_argcount]


def _rebind(mutant: Mutant, module: ModuleType, assignment: CodeType) -> None:
    """Work a constant out again, and hand it to each module that imported it."""
    sound = vars(module).get(mutant.function)
    exec(assignment, vars(module))
    for name, other in list(sys.modules.items()):
        if name.startswith("glassbox.") and vars(other).get(mutant.function, ...) is sound:
            vars(other)[mutant.function] = vars(module)[mutant.function]
