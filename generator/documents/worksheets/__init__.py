"""Sheets for a class, and their key."""
