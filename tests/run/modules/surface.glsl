// A program for others to import.
layout(constant_id = auto) const bool use_tint = false;
uniform float gain;

#pragma stage vertex
in vec2 corner;
in vec4 tint;
in int layer;
virtual float lift() { return 1.0; }
void main()
{
    out float height = lift() * gain;
    gl_Position = vec4(corner * 2.0 - 1.0, 0.0, 1.0);
    passthrough;
}

#pragma stage fragment
out vec4 color;
virtual vec4 base_color() { return vec4(-1.0); }
void main() { color = use_tint ? base_color() * tint : base_color(); }
