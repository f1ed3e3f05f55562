"""Boxes that measure themselves, flowed into pages of marks. Lengths are points; y runs down the page."""
