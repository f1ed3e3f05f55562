"""Boxes as SVG: inside a web page, or as files of their own."""
