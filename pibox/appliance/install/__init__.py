"""Installs, upgrades and removes the box's service.

scripts/install runs this package in a fresh clone, so it and all that it imports keep to the
standard library.
"""
