#version 450
float first(float x)
{
float y = x;
if (y > 0.0) {
y = -y;
}
return y; // error[syntax]: expected '}'
void main()
{
float z = first(1.0);
}
