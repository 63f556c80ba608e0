// flags: --emit=wasm --export=Shape::area --export=choose --export=held --export=slope --export=swap
Texture2D first;
struct Shape {
    float side;
    float area() { return side * side; } // error[unsupported]: a method that is not static
};
struct Material { Texture2D albedo; float gain; };

Texture2D choose() { return first; } // error[unsupported]: its result holds a resource
float held(Material m) { return m.gain; } // error[unsupported]: cannot pass a 'Material'
void swap(out Texture2D t) { t = first; } // error[unsupported]: cannot pass back a
float slope(float x) { clip(x); return x; } // error[wrong-stage]:
