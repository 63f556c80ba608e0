// An error value in any position causes no second message.
struct Pair
{
    float first;
    float second[no_length]; // error[undeclared-name]: no_length
};

static float start = no_start * 2;        // error[undeclared-name]: no_start
static const int size = no_size;          // error[undeclared-name]: no_size
static const float3 axis = {1, no_y, 0};  // error[undeclared-name]: no_y
groupshared float cache[size];
RWStructuredBuffer<float> results;
Texture2D image;

float scaled(float value, float factor = no_default) // error[undeclared-name]: no_default
{
    return no_result; // error[undeclared-name]: no_result
}

void fill(out float value)
{
    value = start;
}

[numthreads(no_threads, 1, 1)] // error[undeclared-name]: no_threads
void main()
{
    float values[no_count] = {1, 2};    // error[undeclared-name]: no_count
    float inferred[] = {1, no_element}; // error[undeclared-name]: no_element
    Pair pair = (Pair)no_source;        // error[undeclared-name]: no_source
    float4 built = float4(no_part, 1);  // error[undeclared-name]: no_part
    if (no_condition)                   // error[undeclared-name]: no_condition
        results[no_index] = values[5];  // error[undeclared-name]: no_index
    while (no_test) {}                  // error[undeclared-name]: no_test
    [unroll(no_limit)]                  // error[undeclared-name]: no_limit
    for (int i = 0; i < 2; i += no_step) {} // error[undeclared-name]: no_step
    switch (no_selector) {              // error[undeclared-name]: no_selector
    case no_label: break;               // error[undeclared-name]: no_label
    case size: break;
    }
    results[0] = scaled(no_argument);   // error[undeclared-name]: no_argument
    results[1] = dot(no_vector, axis);  // error[undeclared-name]: no_vector
    results[2] = image.Load(no_place).x; // error[undeclared-name]: no_place
    results[3] = no_choice ? 1 : 2;     // error[undeclared-name]: no_choice
    results[4] = no_object.field[1].Load(0).x; // error[undeclared-name]: no_object
    fill(no_output);                    // error[undeclared-name]: no_output
    no_target += 1;                     // error[undeclared-name]: no_target
    results[5] = scaled(1) + inferred[3] + pair.second[2] + built.w + cache[1];
}
