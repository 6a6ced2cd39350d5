"""Each module here answers some of the page's addresses."""
