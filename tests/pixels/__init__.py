"""Draws fragment shaders on llvmpipe and as WebAssembly in Node, for comparing the two."""
