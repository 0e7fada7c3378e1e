"""Moved to text/."""

from mtgasp.text.board_text import board

__all__ = ["board"]
