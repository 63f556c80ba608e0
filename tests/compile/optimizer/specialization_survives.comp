// A default is not a value: neither the branch nor the loop may be decided by it.
// flags: -O
// spirv: OpLoopMerge
// spirv: Sin
#version 450
layout(local_size_x = 1) in;
layout(constant_id = 0) const int count = 2;
layout(constant_id = 1) const bool waves = false;
layout(binding = 0) buffer Data { float values[]; };

void main()
{
    for (int i = 0; i < count; i++)
        if (waves)
            values[i] = sin(values[i]);
}
