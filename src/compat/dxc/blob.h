#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "compat/dxc/com.h"

namespace hlspv::compat::dxc {

// Refers to `bytes`, after any byte order mark of `codePage`, and keeps their `owner` alive. If they are
// UTF-8 or wide text, and empty or terminated, the blob also implements IDxcBlobUtf8 or IDxcBlobWide.
ComPtr<IDxcBlobEncoding> wrapBytes(std::string_view bytes, std::optional<uint32_t> codePage,
                                   std::shared_ptr<const void> owner = nullptr);

// Like wrapBytes(), but owns a copy, to which it adds the terminator that UTF-8 or wide text lacks.
ComPtr<IDxcBlobEncoding> copyBytes(std::string_view bytes, std::optional<uint32_t> codePage);

// Encodes UTF-8 `text` in `codePage`, which is kUtf8CodePage or kWideCodePage.
ComPtr<IDxcBlobEncoding> createStringBlob(std::string_view text, uint32_t codePage);

// Accepts a blob from any library. An unknown encoding gives kAnsiCodePage.
Buffer viewBlob(IDxcBlob* blob);

}  // namespace hlspv::compat::dxc
