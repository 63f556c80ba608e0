// Which function a call finds.
#include "show.hlsl"

namespace A { int which(float x) { return 1; } }
namespace B { int which(int2 x) { return 2; } }
namespace C { using namespace A; using namespace B; using A::which; }
int which(bool3 x) { return 3; }
using namespace A;
using namespace B;
using namespace C;

namespace geometry {
struct Box { int side; };
int area(Box box) { return box.side * box.side; }
int which(Box box) { return 4; }
}

template <typename T> int shape(T x) { return 1; }
template <typename T, int N> int shape(vector<T, N> x) { return 2; }
template <typename T, int R, int K> int shape(matrix<T, R, K> x) { return 3; }
template <typename T, int N> int shape(T x[N]) { return 4; }
template <typename T, typename U> int pair(T a, U b) { return 1; }
template <typename T> int pair(T a, T b) { return 2; }

template <bool Holds, typename T = void> struct enable_if {};
template <typename T> struct enable_if<true, T> { using type = T; };
template <bool Holds, typename T = void> using enable_if_t = typename enable_if<Holds, T>::type;
template <typename T> typename enable_if<sizeof(T) == 4, int>::type size(T x) { return 4; }
template <typename T> enable_if_t<sizeof(T) == 8, int> size(T x) { return 8; }
template <typename T, typename = enable_if_t<sizeof(T) == 12> > int size(T x) { return 12; }
static_assert(sizeof(geometry::Box) == 4, "one word");

namespace geo = geometry;

template <typename T, int N> struct Scaled {
    T value;
    static Scaled make(T x);
    T get();
    T operator()(T x) { return value * x; }
    void add(T x);
};
template <typename T> struct Scaled<T, 0> { T get() { return -1; } };
int early(Scaled<int, 2> scaled) { scaled.add(1); return scaled.get(); }
template <typename U, int M> U Scaled<U, M>::get() { return value * M; }
template <typename T, int N> void Scaled<T, N>::add(T x) { value += x; }
template <typename T, int N> Scaled<T, N> Scaled<T, N>::make(T x) { Scaled made = {x}; return made; }

[numthreads(1, 1, 1)]
void main()
{
    _Static_assert(true, "also in a function");
    geometry::Box box = {3};
    float list[2] = {1, 2};
    SHOW(int4(which(1.0f), which(int2(1, 2)), which(bool3(1, 1, 1)), which(box))); // = 1, 2, 3, 4
    SHOW(C::which(int2(1, 2))); // = 2
    SHOW(area(box)); // = 9
    SHOW(geo::area(box)); // = 9
    Scaled<int, 0> special;
    SHOW(int2(early(Scaled<int, 2>::make(3)), special.get())); // = 8, -1
    SHOW((Scaled<float, 3>::make(0.5).get())); // = 1.5
    SHOW((Scaled<int, 1>::make(6)(7))); // = 42
    SHOW(int4(shape(1.0f), shape(float2(1, 2)), shape((float2x2)0), shape(list))); // = 1, 2, 3, 4
    SHOW(int2(pair(1u, 1.0f), pair(1u, 1u))); // = 1, 2
    SHOW(int3(size(1u), size(1u.xx), size(1u.xxx))); // = 4, 8, 12
}
