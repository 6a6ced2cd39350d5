"""A board is the part of a mode that the players build. It judges words, and knows nothing of clocks or scores."""
