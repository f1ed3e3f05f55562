# Printed on every sheet. Raise the version whenever a card changes: it also names the release archives.
name: Round & Revel
version: "1.2"
# Optional, for covers and read-mes: publisher, copyright, url.
