"""Running many scenarios, and reporting on each (docs/verifying.md)."""

DEFAULT_TIMEOUT = 120
