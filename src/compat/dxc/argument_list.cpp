#include "compat/dxc/argument_list.h"

#include <deque>
#include <string>
#include <vector>

#include "compat/dxc/text.h"

namespace hlspv::compat::dxc {
namespace {

std::wstring_view viewWideString(WideString text) {
  return text ? text : L"";
}

class ArgumentList final : public ComObject<IDxcCompilerArgs> {
 public:
  explicit ArgumentList(const ArgumentParts& parts) {
    if (parts.sourceName) appendArgument(parts.sourceName);
    std::wstring replacedFlags;
    for (const auto& [letter, value] : {std::pair(L'E', parts.entryPoint), std::pair(L'T', parts.profile)}) {
      if (viewWideString(value).empty()) continue;
      appendArgument(std::wstring{L'-', letter});
      appendArgument(value);
      replacedFlags += letter;
    }
    for (uint32_t i = 0; parts.arguments && i < parts.argumentCount; ++i) {
      const std::wstring_view argument = viewWideString(parts.arguments[i]);
      if (argument.size() < 2 || argument.find_first_of(L"-/") != 0 || !replacedFlags.contains(argument[1])) {
        appendArgument(argument);
      } else if (argument.size() == 2) {
        ++i;  // The flag's value.
      }
    }
    for (uint32_t i = 0; parts.defines && i < parts.defineCount; ++i) appendDefine(parts.defines[i]);
  }

  WideString* HLSPV_STDCALL GetArguments() override { return pointers_.data(); }
  uint32_t HLSPV_STDCALL GetCount() override { return static_cast<uint32_t>(pointers_.size()); }

  HResult HLSPV_STDCALL AddArguments(WideString* arguments, uint32_t count) override {
    return appendEach(arguments, count,
                      [&](WideString argument) { appendArgument(viewWideString(argument)); });
  }

  HResult HLSPV_STDCALL AddArgumentsUTF8(const char** arguments, uint32_t count) override {
    return appendEach(arguments, count,
                      [&](const char* argument) { appendArgument(convertToWide(argument ? argument : "")); });
  }

  HResult HLSPV_STDCALL AddDefines(const Define* defines, uint32_t count) override {
    return appendEach(defines, count, [&](const Define& define) { appendDefine(define); });
  }

 private:
  void appendArgument(std::wstring_view argument) {
    pointers_.push_back(strings_.emplace_back(argument).c_str());
  }

  void appendDefine(const Define& define) {
    std::wstring text(viewWideString(define.name));
    if (define.value) text.append(L"=").append(define.value);
    appendArgument(L"-D");
    appendArgument(text);
  }

  template <typename Item, typename Append>
  static HResult appendEach(const Item* items, uint32_t count, const Append& append) {
    if (!items && count != 0) return kInvalidArgument;
    return catchAllocationFailure([&] {
      // A copy, because `items` may be this list's own array.
      for (const Item& item : std::vector(items, items + count)) append(item);
      return kOk;
    });
  }

  std::deque<std::wstring> strings_;  // A deque does not move its elements.
  std::vector<WideString> pointers_;
};

}  // namespace

ComPtr<IDxcCompilerArgs> createArgumentList(const ArgumentParts& parts) {
  return makeObject<ArgumentList>(parts);
}

}  // namespace hlspv::compat::dxc
