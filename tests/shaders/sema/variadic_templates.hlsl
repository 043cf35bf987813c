// Parameter packs of types and values, their deduction, and expansions in every kind of list.
// RUN: dxc -T cs_6_0 -HV 202x
#if !__has_feature(cxx_variadic_templates) || __cpp_variadic_templates != 200704
#error the feature test macros are wrong
#endif
StructuredBuffer<int> In;  // IN: 1 2 3 4
RWStructuredBuffer<int> Out;

template <typename T> T sumAll(T last) { return last; }
template <typename T, typename... Rest> T sumAll(T first, Rest... rest) { return first + sumAll(rest...); }

template <typename... Types> int countArguments(Types...) { return sizeof...(Types); }
template <typename... Types> int selectOverload(Types... values) { return 1; }
template <typename T, typename... Types> int selectOverload(T first, Types... values) { return 2; }
template <typename T, typename U> int selectOverload(T first, U second) { return 3; }

template <typename... Types> struct Tuple {};
template <typename Head, typename... Tail> struct Tuple<Head, Tail...> {
  Head head;
  Tuple<Tail...> tail;
};
template <typename... Types> int countElements(Tuple<Types...> tuple) { return sizeof...(Types); }
template <typename T> int countElements(T other) { return -1; }
template <typename... Types> using IntFirst = Tuple<int, Types...>;
template <typename... Types> int countTail(IntFirst<Types...> tuple) { return sizeof...(Types); }

template <int... Values> struct Sequence {
  static int getElement(int index) {
    const int elements[] = {(10 * Values)...};
    return elements[index];
  }
};
template <int Count, int... Values> struct MakeSequence : MakeSequence<Count - 1, Count - 1, Values...> {};
template <int... Values> struct MakeSequence<0, Values...> { using Type = Sequence<Values...>; };
template <int... Indices> int4 reverseComponents(int4 source, Sequence<Indices...>) {
  return int4(source[3 - Indices]...);
}

template <typename T, typename... Rest> vector<T, 1 + sizeof...(Rest)> makeVector(T first, Rest... rest) {
  return vector<T, 1 + sizeof...(Rest)>(first, rest...);
}
template <typename... Types, int... Sizes> int countComponents(vector<Types, Sizes>... vectors) {
  return sumAll(Sizes...);
}

// The inner expansion is complete within each element of the outer one.
template <typename... Types> int sumNested(Types... values) { return sumAll((sumAll(values...) * values)...); }

template <typename... Types> void incrementAll(inout Types... values) { int unused[] = {++values...}; }
template <typename... Types> int sumConverted(Types... values) { return sumAll(int(2 * values)...); }

template <typename... Outer> struct Pairing {
  static int sumOuter(Outer... values) { return sumAll(0, values...); }
  template <typename... Inner> static int dotProduct(Outer... left, Inner... right) {
    return sumAll((left * right)...);
  }
  int countOutOfLine(Outer... values);
};
template <typename... Types> int Pairing<Types...>::countOutOfLine(Types... values) { return sizeof...(values); }

// A `<` after a qualified value is an operator, so the comma after it ends the argument.
namespace bounds { struct Lower { static const int value = 1; }; }
template <typename... Types> int sumAfterComparison(Types... values) {
  return sumAll(bounds::Lower::value < 2 ? 100 : 0, values...);
}

template <template <typename...> class List> int countInstance() {
  List<int, int, float> list = {1, 2, 3};
  return countElements(list);
}

[numthreads(1, 1, 1)]
void main() {
  int a = In[0], b = In[1], c = In[2], d = In[3], next = 0;
  Out[next++] = sumAll(a, b, c, d);             // OUT: 10
  Out[next++] = countArguments();               // OUT: 0
  Out[next++] = countArguments(1, 2.0, In);     // OUT: 3
  Out[next++] = selectOverload();               // OUT: 1
  Out[next++] = selectOverload(a);              // OUT: 2
  Out[next++] = selectOverload(a, b);           // OUT: 3

  Tuple<int, float, uint> tuple;
  tuple.tail.tail.head = d;
  Out[next++] = tuple.tail.tail.head;           // OUT: 4
  Out[next++] = countElements(tuple);           // OUT: 3
  Out[next++] = countElements(tuple.tail.tail.tail);  // OUT: 0
  Out[next++] = countElements(a);               // OUT: -1
  Out[next++] = countTail(tuple);               // OUT: 2
  Out[next++] = countInstance<Tuple>();         // OUT: 3

  MakeSequence<4>::Type indices;
  Out[next++] = indices.getElement(c);          // OUT: 30
  Out[next++] = reverseComponents(makeVector(a, b, c, d), indices).y;  // OUT: 3
  Out[next++] = countComponents(int2(a, b), float3(a, b, c));          // OUT: 5
  Out[next++] = sumNested(a, b, c);             // OUT: 36

  // Explicit arguments convert the first two, and deduction extends the pack.
  Out[next++] = sumConverted<int, float>(a + 0.5f, 1.5f, 2.5f);  // OUT: 10

  Out[next++] = Pairing<>::sumOuter();                           // OUT: 0
  Out[next++] = Pairing<int, int>::dotProduct(a, b, c, d);       // OUT: 11
  Pairing<int, float> pairing;
  Out[next++] = pairing.countOutOfLine(a, b);                    // OUT: 2

  Out[next++] = sumAfterComparison(a, b);                        // OUT: 103

  incrementAll(a, d);
  Out[next++] = 10 * a + d;                     // OUT: 25
}
