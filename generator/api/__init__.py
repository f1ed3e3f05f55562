"""The Python API, which the command calls. Nothing here prints or exits."""
