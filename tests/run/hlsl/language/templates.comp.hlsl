#include "show.hlsl"

template <typename T> T twice(T value) { return value + value; }
template <> bool twice<bool>(bool value) { return !value; }

template <typename T, int N> T total(vector<T, N> parts)
{
    T sum = 0;
    for (int i = 0; i < N; i++)
        sum += parts[i];
    return sum;
}

template <typename T, uint N> uint length_of(T items[N]) { return N; }

template <typename T, int Capacity = 4> struct Stack
{
    T items[Capacity];
    int count;

    void push(T item) { items[count++] = item; }
    T operator[](int index) { return items[index]; }
    template <typename U> U top() { return (U)items[count - 1]; }
    void never_called() { items.unknown(); }
};

template <int N> struct Factorial { static const int value = N * Factorial<N - 1>::value; };
template <> struct Factorial<0> { static const int value = 1; };

template <typename T> struct Size { static const int value = 1; };
template <typename T, int N> struct Size<vector<T, N> > { static const int value = N; };

template <typename T> using Pair = vector<T, 2>;

struct Money
{
    int cents;

    Money operator+(Money other) { Money sum = {cents + other.cents}; return sum; }
    bool operator<(Money other) { return cents < other.cents; }
    int operator()(int times) { return cents * times; }
};

[numthreads(1, 1, 1)]
void main()
{
    SHOW(twice(RT(float2(1, 2)))); // = float(2, 4)
    SHOW(twice(RT(true))); // = false
    SHOW(twice<uint>(4.5)); // = 8u
    SHOW(total(RT(int3(1, 2, 3)))); // = 6
    float numbers[5];
    SHOW(length_of(numbers)); // = 5u
    Stack<Pair<float>> stack = (Stack<vector<float, 2>, 4>)0;
    stack.push(RT(1.5));
    stack.push(float2(2.5, 3.5));
    SHOW(stack[0]); // = 1.5, 1.5
    SHOW(stack.top<int2>()); // = 2, 3
    SHOW(int3(Factorial<5>::value, Size<float>::value, Size<int3>::value)); // = 120, 1, 3
    Money price = {RT(30)};
    Money sum = twice(price);
    SHOW(sum(2)); // = 120
    SHOW(price < sum); // = true
}
