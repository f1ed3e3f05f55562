"""The templates folder, read: fonts, theme and wording. Loads no layout engine."""
