"""Our CPU time beside that of phase.rs, on the same questions."""
