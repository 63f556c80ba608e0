#version 450
#if 1
void main()
{
    // error@+1[unterminated]: at the end of the comment
    /* Never closed.
}
#endif
