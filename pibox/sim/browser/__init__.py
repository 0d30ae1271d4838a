"""What the browser simulator does to a running box, and what it shows of it."""
