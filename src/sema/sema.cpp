#include "sema/sema.h"

#include "support/intern_set.h"

namespace hlspv {

Sema::Sema(Context& context, TranslationUnit& unit, SemaListener* listener)
    : context_(context),
      unit_(unit),
      types_(unit.types),
      language_(context.options.language),
      converter_(context, unit),
      builder_(converter_.builder),
      scopes_(converter_, listener),
      declarer_(converter_, scopes_),
      instanceIndex_(std::make_unique<InternSet<InstanceId>>()) {}

Sema::~Sema() = default;

}  // namespace hlspv
