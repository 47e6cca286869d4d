"""Benchmarks that run through the real battle screen and rules. docs/performance.md gives the method."""
