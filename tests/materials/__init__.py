"""Draws the scene of examples/materials with OpenGL and WebGL."""
