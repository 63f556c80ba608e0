// expect color0: vec4(1, 3, 5, 2)
#version 120
float global[];
float first() { return global[0]; }
float global[] = float[](1.0, 2.0, 3.0);

void main()
{
    float local[];
    local[0] = 0.0;
    float local[] = float[](first() + 4.0, 6.0);
    gl_FragColor = vec4(first(), global.length(), local[0], local.length());
}
