"""What the tests, the suite drivers and the benchmarks share."""
