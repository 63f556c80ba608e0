// flags: -fsyntax-only
template <typename T> float first(T value) { return value.x; } // error[no-such-member]: 'Empty' has no member 'x'
template <typename T, int N> struct Row { T items[N]; }; // error[invalid-array-size]: positive
template <typename T> T make() { return 0; }
template <> struct Unknown<int> {}; // error[invalid-template]: no template 'Unknown'
struct Empty {};

void check(Empty empty)
{
    first(empty); // note: in the instance of 'first'
    Row<float, 0> none; // note: in 'Row<float, 0>'
    Row<float> short_of_one; // error[invalid-template]: the argument 'N' of 'Row' is missing
    Row<1, 1> swapped; // error[invalid-template]: must be a type
    make(); // error[no-matching-overload]: no 'make' takes ()
}

template <typename T> typename T::Inner inner(T value) { return 0; }
template <typename T> struct Word { static_assert(sizeof(T) == 4, "too wide"); }; // error[invalid-type]: fails: "too wide"

void substitute(Empty empty)
{
    inner(empty); // error[no-matching-overload]: no 'inner' takes (Empty)
    Word<float2> wide;
}

template <typename T> T twice(T value) { return value * two; } // error[undeclared-name]: 'two'

float reported_once() { return twice(1) + twice(1.0f); }
