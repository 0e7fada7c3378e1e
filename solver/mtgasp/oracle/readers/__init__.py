"""How the nodes that aren't plain words are read. Each module registers its handlers when it is imported."""

import importlib
import pkgutil


def register() -> None:
    for module in pkgutil.iter_modules(__path__):
        importlib.import_module(f"{__name__}.{module.name}")
