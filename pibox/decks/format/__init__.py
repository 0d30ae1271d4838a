"""The deck file and the edition file: what they hold, and how they are read and written."""
