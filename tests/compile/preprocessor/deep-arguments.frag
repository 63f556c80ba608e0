#version 450
#define SAME(x) x
#define WRAP(x) (((((((((((x)))))))))))
#define TEN(x) WRAP(WRAP(WRAP(WRAP(WRAP(WRAP(WRAP(WRAP(WRAP(WRAP(x))))))))))
#if TEN(TEN(TEN(TEN(TEN(TEN(TEN(TEN(TEN(TEN(1)))))))))) // error[limit-exceeded]: nested
#endif

void main() {}
