"""Families of positions: proofs over all their members, and searches among them (docs/families.md)."""
