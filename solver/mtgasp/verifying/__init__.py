"""Running many scenarios, and reporting on each."""
