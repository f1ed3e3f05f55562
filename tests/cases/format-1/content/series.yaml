name: Rätselabend
version: "3.1"
publisher: Beispielverlag
