#version 450
layout(binding = 0, rgba8) readonly uniform image2D picture;
void mixed(float a, double b) {}
void mixed(double a, float b) {}
void fill(out float x) { x = 1.0; }
void update(inout float x) {}
void look(image2D from) {}

void main()
{
    double wide; int whole;
    mixed(1, 1);       // error[ambiguous-call]: 'mixed(int, int)' // note@3: candidate // note@4: candidate
    mixed(1.0);        // error[no-matching-overload]: // note@3: it takes 2 arguments
    fill(vec2(1));     // error[no-matching-overload]: // note@5: argument 1 is 'vec2'
    fill(whole);       // error[no-matching-overload]:
    fill(1.0);         // error[not-assignable]: pass as an output
    update(wide);      // error[no-matching-overload]:
    look(picture);     // error[invalid-argument]: 'readonly'
    normalise(vec3(1)); // error[undeclared-name]: did you mean 'normalize'?
    whole(1);          // error[invalid-type]: not a function
    update(unknown);   // error[undeclared-name]: 'unknown'
    later();           // error[undeclared-name]: 'later'
}

void later() {}
