"""Ship: files are written to the output folder, read back, and packed."""
