"""Melodies stored as notes, and the synthesiser that plays them."""
