// One file may hold a compute shader too, so only what the entry point reaches counts.
groupshared int count;

void reset() { count = 0; }

float4 main() : SV_Target
{
    return count; // error[wrong-stage]: groupshared memory is not available in a
}
