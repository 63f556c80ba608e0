"""Executes GLSL with OpenGL, for tests. main.py describes its input."""
