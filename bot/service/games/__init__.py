"""Starting, playing and ending games."""
