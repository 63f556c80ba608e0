#version 450
void main()
{
    int a = 09;           // error[invalid-literal]: '09'
    int b = 0x;           // error[invalid-literal]: '0x'
    uint c = 4294967296u; // error[invalid-literal]: does not fit in 32 bits
    float d = 1e;         // error[invalid-literal]: '1e'
    float e = 1f;         // error[invalid-literal]: '1f'
    float f = 1.0hf;      // error[unavailable]: suffix
    int fits = 0xffffffff + 2147483648;
    if (fits > 0)
        a++;
    b++;
    else                  // error[syntax]: 'else' without an 'if'
        a--;
}
