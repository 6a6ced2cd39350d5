"""What the players build: one part of a mode. A board judges words, and knows nothing of clocks or scores."""
