#include "fuzz/Parsers.h"
#include "model/base/InputError.h"

#include <cstdint>

/// libFuzzer's entry. MUSTER_FUZZ names the parser.
// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size)
{
    static const fuzz::Parser parser = fuzz::parsers().value(qEnvironmentVariable("MUSTER_FUZZ"));
    if (!parser)
        qFatal("Set MUSTER_FUZZ to one of: %s", qPrintable(fuzz::parsers().keys().join(", ")));
    try {
        parser(QByteArrayView(data, static_cast<qsizetype>(size)).toByteArray());
    } catch (const model::InputError&) {
        // A refusal is a right answer.
    }
    return 0;
}
