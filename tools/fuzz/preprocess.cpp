// Checks that the preprocessor returns text or an error for any input, in both dialects.

#include "fuzz.h"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  using namespace hlspv;
  const std::string_view source = fuzz::asStringView(data, size);
  Options options;
  if (size % 2 == 1) {
    options.conventions = Conventions::dxc();
    options.language.lenient = false;
  }
  fuzz::includeFromSource(options, source);
  fuzz::requireConsistentDiagnostics(preprocessSource({"fuzz.hlsl", source}, options));
  return 0;
}
