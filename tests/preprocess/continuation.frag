#ver\
sion 450
#def\
ine SUM\
(a, b) a + \
    b
S\
UM(1\
2.\
5e\
-1, x) <\
<\
= "st\
ring";
// A comment goes on \
hidden;
/\
* One that opens and closes across lines. *\
/ shown;
#if 0
skipped \
#else
#endif
__LINE__;
