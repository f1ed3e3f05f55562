"""Round & Revel: YAML puzzle definitions in, proven print-and-play games out."""

__version__ = "1.0.0"
