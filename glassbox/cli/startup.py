"""Importing without the garbage collector, which would otherwise be a large part of start-up."""

import gc
from importlib import import_module
from types import ModuleType


def import_quickly(name: str) -> ModuleType:
    """Imports make many objects and no garbage, so none is collected now, or looked through later."""
    gc.disable()
    try:
        return import_module(name)
    finally:
        gc.freeze()
        gc.enable()
