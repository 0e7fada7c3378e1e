"""Cards that have several faces, forms or sections of text (708-722)."""
