"""The questions that users ask, as procedures for the engine's machine."""
