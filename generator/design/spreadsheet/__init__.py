"""Cards to and from CSV. The YAML pack stays the source."""
