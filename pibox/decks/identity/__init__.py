"""Whether two names, rows or recordings are the same song."""
