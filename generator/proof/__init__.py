"""Prove and explain: packs in; proven, graded cards or problems out."""
