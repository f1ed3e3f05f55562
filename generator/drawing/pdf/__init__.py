"""Marks to ink (reportlab), and ink to finished files (pypdf). Knows no game."""
