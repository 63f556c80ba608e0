#version 450
#define text(x) #x
#define value_text(x) text(x)
#define N 4
text(  a  +b /* Gone. */ c ); text(N); value_text(N); text(); text("quoted \n");
"N // is /* kept \" whole";
#define call(f, ...) f(__VA_ARGS__)
#define print(format, ...) debugPrintfEXT(format, ## __VA_ARGS__)
call(f); call(f, 1); call(f, N, (2, 3)); print("a"); print("%d %d", N, 2);
