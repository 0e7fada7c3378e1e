"""A progress bar on a terminal, below the lines that are printed."""

import os
import sys
import threading
from collections import Counter
from collections.abc import Sequence

from tqdm import tqdm

from mtgasp.verifying.reading import documents_under


class Progress:
    def __init__(self, paths: Sequence[str]) -> None:
        self._bar = tqdm(unit=" scenarios", leave=False, dynamic_ncols=True, smoothing=0)
        # A pipe can be read only once, so its scenarios go uncounted.
        if all(path != "-" and (os.path.isfile(path) or os.path.isdir(path)) for path in paths):
            threading.Thread(target=self._count, args=[paths], daemon=True).start()

    def write(self, text: str, counts: Counter[str]) -> None:
        troubles = ", ".join(f"{count:,} {status}" for status, count in counts.items() if status != "pass")
        with tqdm.external_write_mode(sys.stdout):
            print(text, flush=True)
            self._bar.n = counts.total()
            self._bar.set_postfix_str(troubles, refresh=False)

    def close(self) -> None:
        self._bar.close()

    def _count(self, paths: Sequence[str]) -> None:
        self._bar.total = sum(1 for _ in documents_under(paths))
        self._bar.refresh()
