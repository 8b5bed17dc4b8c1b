"""Runs a user's program and reports all that it does. It judges nothing. The way in is session.py."""
