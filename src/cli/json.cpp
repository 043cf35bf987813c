#include "cli/json.h"
#include "support/text.h"

#define JSON_NO_IO
#include <algorithm>
#include <nlohmann/json.hpp>

namespace hlspv::cli {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::string_view kBaseTypeNames[] = {"bool",   "int16",   "uint16", "int",    "uint",   "int64",
                                               "uint64", "float16", "float",  "double", "struct", "other"};
static_assert(std::size(kBaseTypeNames) == static_cast<size_t>(BaseType::Other) + 1);

constexpr std::string_view kResourceKindNames[] = {"sampler",
                                                   "combinedImageSampler",
                                                   "sampledImage",
                                                   "storageImage",
                                                   "uniformTexelBuffer",
                                                   "storageTexelBuffer",
                                                   "uniformBuffer",
                                                   "storageBuffer",
                                                   "inputAttachment",
                                                   "accelerationStructure",
                                                   "pushConstants",
                                                   "shaderRecord"};
static_assert(std::size(kResourceKindNames) == static_cast<size_t>(ResourceKind::ShaderRecord) + 1);

constexpr std::string_view kDimensionNames[] = {"", "1d", "2d", "3d", "cube", "buffer", "subpassInput"};
static_assert(std::size(kDimensionNames) == static_cast<size_t>(TextureDimension::SubpassInput) + 1);

Json toJson(const ReflectedValue& value);
Json toJson(const ReflectedResource& resource);
Json toJson(const ReflectedConstant& constant);
Json toJson(const ReflectedStageVariable& variable);
Json toJson(const ReflectedEntryPoint& entryPoint);

template <typename Item>
Json toJson(const std::vector<Item>& items) {
  Json array = Json::array();
  for (const Item& item : items) array.push_back(toJson(item));
  return array;
}

Json toJson(const ReflectedValue& value) {
  Json json;
  json["name"] = value.name;
  json["type"] = value.type;
  json["baseType"] = kBaseTypeNames[static_cast<size_t>(value.baseType)];
  json["rows"] = value.rows;
  json["columns"] = value.columns;
  if (!value.dimensions.empty()) json["dimensions"] = value.dimensions;
  if (value.size != 0 || value.arrayStride != 0) {
    json["offset"] = value.offset;
    json["size"] = value.size;
  }
  if (value.arrayStride != 0) json["arrayStride"] = value.arrayStride;
  if (value.matrixStride != 0) {
    json["matrixStride"] = value.matrixStride;
    json["rowMajor"] = value.rowMajor;
  }
  if (!value.defaultValue.empty()) json["default"] = value.defaultValue;
  if (!value.used) json["used"] = false;
  if (value.baseType == BaseType::Struct) json["members"] = toJson(value.members);
  return json;
}

Json toJson(const ReflectedResource& resource) {
  Json json;
  json["name"] = resource.name;
  json["type"] = resource.type;
  json["kind"] = kResourceKindNames[static_cast<size_t>(resource.kind)];
  if (resource.binding) {
    json["set"] = resource.binding->set;
    json["binding"] = resource.binding->binding;
  }
  json["count"] = resource.count;
  json["used"] = resource.used;
  json["writable"] = resource.writable;
  if (resource.dimension != TextureDimension::None) {
    json["dimension"] = kDimensionNames[static_cast<size_t>(resource.dimension)];
    json["arrayed"] = resource.arrayed;
    json["multisampled"] = resource.multisampled;
    json["texelType"] = kBaseTypeNames[static_cast<size_t>(resource.texelType)];
    json["texelComponentCount"] = resource.texelComponentCount;
  }
  if (!resource.format.empty()) json["format"] = resource.format;
  if (resource.inputAttachmentIndex) json["inputAttachmentIndex"] = *resource.inputAttachmentIndex;
  if (!resource.counter.empty()) json["counter"] = resource.counter;
  if (resource.stride != 0) json["stride"] = resource.stride;
  if (resource.contents) json["contents"] = toJson(*resource.contents);
  return json;
}

Json toJson(const ReflectedConstant& constant) {
  Json json = toJson(constant.value);
  json["id"] = constant.id;
  json["used"] = constant.used;
  return json;
}

Json toJson(const ReflectedStageVariable& variable) {
  Json json = toJson(variable.value);
  json["semantic"] = variable.semantic;
  if (variable.location) json["location"] = *variable.location;
  if (variable.component != 0) json["component"] = variable.component;
  if (variable.builtIn) json["builtIn"] = *variable.builtIn;
  json["used"] = variable.used;
  return json;
}

Json toJson(const ReflectedEntryPoint& entryPoint) {
  Json json;
  json["name"] = entryPoint.name;
  json["stage"] = suffixOf(entryPoint.stage);
  if (entryPoint.groupSize[0] != 0) {
    json["groupSize"] = entryPoint.groupSize;
    for (const std::optional<uint32_t>& id : entryPoint.groupSizeIds)
      json["groupSizeIds"].push_back(id ? Json(*id) : Json());
  }
  json["inputs"] = toJson(entryPoint.inputs);
  json["outputs"] = toJson(entryPoint.outputs);
  return json;
}

// A SAX handler that builds nothing and keeps the first error.
struct SyntaxErrorHandler : nlohmann::detail::json_sax_acceptor<Json> {
  // NOLINTNEXTLINE(bugprone-derived-method-shadowing-base-method,readability-identifier-naming)
  bool parse_error(size_t bytesRead, const std::string& /*token*/, const Json::exception& error) {
    offset = bytesRead - 1;
    message = error.what();
    return false;
  }

  size_t offset = 0;  // Of the last byte read, or the size of the text at an unexpected end of input.
  std::string message;
};

// `parsedText` is the text up to the byte at which the parser stopped.
std::string formatErrorCause(std::string_view parsedText, std::string_view message) {
  const std::string_view trimmed = parsedText.substr(0, parsedText.find_last_not_of(" \t\r\n") + 1);
  if (trimmed.ends_with(',') && message.contains("unexpected ']'")) return "a ',' is not allowed before ']'";
  if (message.contains("after backslash") || message.contains("4 hex digits"))
    return R"(invalid escape sequence; write a backslash as '\\', or use '/' in paths)";
  // The library's format is "[id] context - cause; last read: 'token'"; the context and token are optional.
  message = message.substr(0, message.find("; last read"));
  const size_t dash = message.find(" - ");
  return std::string(message.substr(dash != std::string_view::npos ? dash + 3 : message.find("] ") + 2));
}

std::string formatSyntaxError(std::string_view text) {
  SyntaxErrorHandler handler;
  Json::sax_parse(text, &handler, Json::input_format_t::json, /*strict=*/true, /*ignore_comments=*/true);
  const std::string_view parsedText = text.substr(0, handler.offset);
  const auto line = std::ranges::count(parsedText, '\n') + 1;
  const size_t column = parsedText.size() - (parsedText.rfind('\n') + 1) + 1;
  return formatText("not valid JSON at line {}, column {}: {}", line, column,
                    formatErrorCause(parsedText, handler.message));
}

}  // namespace

std::string formatReflectionJson(const Reflection& reflection) {
  Json json;
  json["entryPoints"] = toJson(reflection.entryPoints);
  json["resources"] = toJson(reflection.resources);
  json["specializationConstants"] = toJson(reflection.specializationConstants);
  return json.dump(2, ' ', /*ensure_ascii=*/false, Json::error_handler_t::replace) + '\n';
}

Expected<std::vector<Arguments>> parseBatch(std::string_view text) {
  const Json root = Json::parse(text, nullptr, /*allow_exceptions=*/false, /*ignore_comments=*/true);
  if (root.is_discarded()) return std::unexpected(formatSyntaxError(text));
  if (!root.is_array())
    return makeError("expected an array, with an array of arguments for each compilation");
  std::vector<Arguments> entries;
  for (const Json& entry : root) {
    if (!entry.is_array() ||
        !std::all_of(entry.begin(), entry.end(), [](const Json& part) { return part.is_string(); }))
      return makeError("entry {} is not an array of strings", entries.size() + 1);
    entries.push_back(entry.get<Arguments>());
  }
  return entries;
}

}  // namespace hlspv::cli
