"""Cards that have several faces, forms or sections of text (708-722)."""

from mtgasp.oracle.layouts import reading

__all__ = ["reading"]
