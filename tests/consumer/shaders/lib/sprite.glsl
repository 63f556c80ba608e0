#pragma stage vertex
in vec4 position;
void main() { gl_Position = position; }

#pragma stage fragment
virtual float paint() { return 1.0; }
void main() { out vec4 color = vec4(paint(), 3.0, 0.0, 1.0); }
