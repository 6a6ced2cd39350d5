"""The benchmarks measure Morph beside other libraries and under load."""
