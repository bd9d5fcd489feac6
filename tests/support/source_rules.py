"""What each layer may import, and the habits that a first-year course forbids."""

import ast
import sys
from collections.abc import Iterable, Iterator

LAYERS = ("model", "view", "controller")
TK = ("tkinter", "_tkinter", "turtle")
# Network code, what the trimmed executable leaves out, and stores that the design does without.
NOWHERE = (
    *("ssl", "_ssl", "_hashlib", "socket", "_socket", "socketserver", "email", "http"),
    *("urllib.request", "ftplib", "smtplib", "xmlrpc", "webbrowser", "bz2", "lzma", "logging"),
    *("multiprocessing", "asyncio", "concurrent", "pickle", "shelve", "sqlite3", "dbm"),
    "lamegame",
)
NOT_IN = {
    "model": (
        *("view", "controller", *TK, "os", "sys", "pathlib", "shutil", "tempfile", "glob"),
        *("importlib", "subprocess", "ctypes", "threading", "time", "secrets", "uuid", "random"),
    ),
    "controller": ("view", *TK),
    "view": (),
}
ALLOWED = {("model/luck.py", "random.Random")}
CALLS_NOT_IN_MODEL = ("open", "print", "input")

BANNED_BY_THE_COURSE = (ast.Global, ast.Nonlocal, ast.Break, ast.Continue, ast.Pass)


def within(name: str, packages: Iterable[str]) -> bool:
    return any(f"{name}.".startswith(f"{package}.") for package in packages)


def imports(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = "." * node.level + (node.module or "")
            yield from (f"{module}.{alias.name}" for alias in node.names)


def breaches(file: str, source: str | bytes) -> list[str]:
    layer, tree = file.split("/")[0], ast.parse(source)
    allowed = [name for place, name in ALLOWED if place == file]
    found = []
    for name in imports(tree):
        excused = within(name, allowed)
        foreign = name.split(".")[0] not in (*LAYERS, *sys.stdlib_module_names)
        if foreign or within(name, NOWHERE) or (within(name, NOT_IN[layer]) and not excused):
            found.append(name)
    if layer == "model":
        calls = [ast.unparse(node.func) for node in ast.walk(tree) if isinstance(node, ast.Call)]
        found += [c for c in calls if c in CALLS_NOT_IN_MODEL or c.endswith((".now", ".today"))]
    return found


def habits(source: str | bytes) -> list[str]:
    tree = ast.parse(source)
    found = [type(n).__name__ for n in ast.walk(tree) if isinstance(n, BANNED_BY_THE_COURSE)]
    for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
        nodes = list(ast.walk(function))
        calls = {ast.unparse(node.func) for node in nodes if isinstance(node, ast.Call)}
        if sum(isinstance(node, ast.Return) for node in nodes) > 1:
            found.append(f"a second return in {function.name}")
        if calls & {function.name, f"self.{function.name}"}:
            found.append(f"recursion in {function.name}")
    return found
