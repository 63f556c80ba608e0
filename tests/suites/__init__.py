"""Drivers for public test suites and shader collections."""
