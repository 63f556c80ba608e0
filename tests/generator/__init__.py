"""A seeded generator of random, well-defined compute shaders."""
