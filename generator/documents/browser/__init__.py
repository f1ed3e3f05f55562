"""The browser edition: the same wording, cards and pictures as one HTML file."""
