"""Read: YAML, projects, themes and wording, as values that remember their line. Knows no game."""
