"""Compiles and draws shaders in a real browser's WebGL."""
