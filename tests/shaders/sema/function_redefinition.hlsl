// The error is reported at the function's name, not at its opening brace.
float twice(float x)  // NOTE: earlier-declaration
{
  return x;
}
float twice(float y)  // ERROR: redefinition "'twice'"
{
  return y;
}

struct Shape {
  float area() { return 1; }  // NOTE: earlier-declaration
  float area()                // ERROR: redefinition "'Shape::area'"
  {
    return 2;
  }
};

[numthreads(1, 1, 1)]
void main() {}
