"""Finding a line that wins against every defence, or proving that there is none (docs/solve.md)."""
