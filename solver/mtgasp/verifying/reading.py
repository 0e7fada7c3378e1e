"""The documents of files and folders, one at a time."""

import os
from collections.abc import Iterable, Iterator

from mtgasp.errors import InvalidError, MtgAspError, Place
from mtgasp.scenario.files import SUFFIXES, read_documents
from mtgasp.scenario.node import Node

Document = Node | MtgAspError
"""An error stands in for a document that can't be read."""


def documents_under(paths: Iterable[str]) -> Iterator[Document]:
    """Those of each file, and of each scenario file in each folder."""
    for path in paths:
        if path == "-" or not os.path.isdir(path):
            yield from read_documents(path)
            continue
        documents = _in_folder(path)
        yield next(documents, InvalidError(f"has no scenario files ({', '.join(SUFFIXES)})", Place(path)))
        yield from documents


def _in_folder(folder: str) -> Iterator[Document]:
    try:
        names = sorted(name for name in os.listdir(folder) if not name.startswith("."))
    except OSError as error:
        yield InvalidError(f"can't be read: {error.strerror}", Place(folder))
        return
    for path in (os.path.join(folder, name) for name in names):
        if os.path.isdir(path):
            yield from () if os.path.islink(path) else _in_folder(path)
        elif path.lower().endswith(SUFFIXES):
            yield from read_documents(path)
