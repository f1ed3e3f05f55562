"""YAML files to plain values that remember their line. Knows no game."""
