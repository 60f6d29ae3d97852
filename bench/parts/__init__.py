"""The parts of the benchmark. Each yields the rows of one table."""
