"""What every game is built from: the table, its state, a flow, and the view."""
