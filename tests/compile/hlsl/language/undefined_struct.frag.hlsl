struct Later;
Later make();
float weigh(Later later);
float too_soon(Later later) { return 1; } // error[invalid-type]: takes a 'Later', which is not yet defined
static float first = make().weight; // error[invalid-type]: returns a 'Later', which is not yet defined
struct Holder {
    Later get() { return (Later)0; } // error[invalid-type]: returns a 'Later'
};
struct Later { float weight; };
float4 main() : SV_Target { return 0b12; } // error[invalid-literal]: not a valid number
