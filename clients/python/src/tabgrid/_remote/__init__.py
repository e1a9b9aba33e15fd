"""Runs on hosts too, under the name `_grid`. So it imports nothing else of this package."""
