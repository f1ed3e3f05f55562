"""Packs in; proven cards or problems out."""
