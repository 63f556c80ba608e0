// spirv: OpString "AA A1 Ag x\\\\ \\"q"$
#version 450
#extension GL_EXT_debug_printf : require

void main()
{
    debugPrintfEXT("\x41\101 \1011 " "\x0041g \x\\ \"q\0unreached");
}
