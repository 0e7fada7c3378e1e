"""The benchmark's peer: questions about scenarios, answered by phase.rs through phase-python 0.103."""

from benchmarks.peer.asking import ask

__all__ = ["ask"]
