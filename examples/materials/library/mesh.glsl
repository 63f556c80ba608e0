// Places a mesh in the world and in front of the camera.

uniform Camera {
    mat4 view_projection;
    vec3 eye;
};

#pragma stage vertex

uniform Placement { mat4 model; };

in vec3 position;
in vec3 normal;
in vec2 uv;

// Moves this vertex within its model. It must scale all axes alike.
virtual mat4 pose() { return mat4(1.0); }

void main()
{
    mat4 to_world = model * pose();
    out vec3 rest_position = position;
    out vec3 world_position = (to_world * vec4(position, 1.0)).xyz;
    out vec3 world_normal = (to_world * vec4(normal, 0.0)).xyz;
    gl_Position = view_projection * vec4(world_position, 1.0);
    passthrough;
}
