#include "compat/dxc/blob.h"

#include <vector>

#include "compat/dxc/text.h"

namespace hlspv::compat::dxc {
namespace {

// NOLINTBEGIN(readability-identifier-naming)

template <typename Interface>
class Blob : public ComObject<Interface> {
 public:
  Blob(std::string_view bytes, std::optional<uint32_t> codePage, std::shared_ptr<const void> owner)
      : bytes_(bytes.empty() ? std::string_view() : bytes), codePage_(codePage), owner_(std::move(owner)) {}

  void* HLSPV_STDCALL GetBufferPointer() final { return const_cast<char*>(bytes_.data()); }
  size_t HLSPV_STDCALL GetBufferSize() final { return bytes_.size(); }

  HResult HLSPV_STDCALL GetEncoding(Bool* isKnown, uint32_t* codePage) final {
    if (!isKnown || !codePage) return kInvalidPointer;
    *isKnown = codePage_.has_value();
    *codePage = codePage_.value_or(kAnsiCodePage);
    return kOk;
  }

 private:
  std::string_view bytes_;
  std::optional<uint32_t> codePage_;
  std::shared_ptr<const void> owner_;
};

// Its buffer includes the terminator, except that an empty string has no buffer.
template <typename Interface, typename Unit>
class StringBlob final : public Blob<Interface> {
 public:
  using Blob<Interface>::Blob;

  const Unit* HLSPV_STDCALL GetStringPointer() override {
    static constexpr Unit kTerminator = 0;
    return this->GetBufferSize() == 0 ? &kTerminator : static_cast<const Unit*>(this->GetBufferPointer());
  }

  size_t HLSPV_STDCALL GetStringLength() override {
    return this->GetBufferSize() == 0 ? 0 : this->GetBufferSize() / sizeof(Unit) - 1;
  }
};

// NOLINTEND(readability-identifier-naming)

// Empty for a code page that has no string interface.
std::string_view getTerminator(std::optional<uint32_t> codePage) {
  const size_t size = codePage == kUtf8CodePage ? 1 : codePage == kWideCodePage ? sizeof(wchar_t) : 0;
  return {"\0\0\0\0", size};
}

}  // namespace

ComPtr<IDxcBlobEncoding> wrapBytes(std::string_view bytes, std::optional<uint32_t> codePage,
                                   std::shared_ptr<const void> owner) {
  if (codePage) bytes = removeByteOrderMark(bytes, *codePage);
  const std::string_view terminator = getTerminator(codePage);
  if (bytes == terminator) bytes = {};
  const bool isString = !terminator.empty() && bytes.size() % terminator.size() == 0 &&
                        (bytes.empty() || bytes.ends_with(terminator));
  if (!isString) return makeObject<Blob<IDxcBlobEncoding>>(bytes, codePage, std::move(owner));
  if (codePage == kUtf8CodePage)
    return makeObject<StringBlob<IDxcBlobUtf8, char>>(bytes, codePage, std::move(owner));
  return makeObject<StringBlob<IDxcBlobWide, wchar_t>>(bytes, codePage, std::move(owner));
}

ComPtr<IDxcBlobEncoding> copyBytes(std::string_view bytes, std::optional<uint32_t> codePage) {
  const std::string_view terminator = getTerminator(codePage);
  // Unlike a string's, a vector's storage is aligned for wide characters and SPIR-V words.
  const auto copy = std::make_shared<std::vector<char>>(
      bytes.size() + (bytes.ends_with(terminator) ? 0 : terminator.size()));
  bytes.copy(copy->data(), bytes.size());
  return wrapBytes({copy->data(), copy->size()}, codePage, copy);
}

ComPtr<IDxcBlobEncoding> createStringBlob(std::string_view text, uint32_t codePage) {
  if (codePage == kUtf8CodePage) return copyBytes(text, codePage);
  const std::wstring wide = convertToWide(text);
  return copyBytes({reinterpret_cast<const char*>(wide.data()), wide.size() * sizeof(wchar_t)}, codePage);
}

Buffer viewBlob(IDxcBlob* blob) {
  // A client that declares BOOL as int writes four bytes.
  alignas(int) Bool isKnown[sizeof(int)] = {};
  uint32_t codePage = kAnsiCodePage;
  if (const auto encoded = queryInterface<IDxcBlobEncoding>(blob)) encoded->GetEncoding(isKnown, &codePage);
  return {blob->GetBufferPointer(), blob->GetBufferSize(), isKnown[0] ? codePage : kAnsiCodePage};
}

}  // namespace hlspv::compat::dxc
