#include "model/collection/Stage.h"

#include "model/base/Translations.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace model {

QStringList stageNames()
{
    return {QCoreApplication::translate("Stage", "Bare"),
            QCoreApplication::translate("Stage", "Assembled"),
            QCoreApplication::translate("Stage", "Primed"),
            QCoreApplication::translate("Stage", "Started"),
            QCoreApplication::translate("Stage", "Painted"),
            QCoreApplication::translate("Stage", "Based")};
}

std::optional<Stage> stageOf(const QString& typed)
{
    static const QList<QStringList> names = inEveryLanguage(stageNames);
    if (const auto named = findInAnyLanguage(typed, names))
        return static_cast<Stage>(*named);

    // The first that matches wins, so "unpainted" and "half painted" come before "painted".
    using enum Stage;
    const auto words = [](const QString& pattern) {
        return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
    };
    static const QList<std::pair<QRegularExpression, Stage>> meanings{
        {words(R"(wip|progress|\bpart|half|^started|^painting|base.?coat|block|wash|unfinished)"),
         Started},
        {words(R"(\b(primed|undercoat)(?!.*(?<!not |un)painted))"), Primed},
        {words(R"(\b(un|not |needs? |to (be )?)(paint|assembl|buil|prim|start|done|open|ready))"),
         Bare},
        {words(R"(\b(un|not |needs? |to (be )?)(re)?bas)"), Painted},
        {words("based|done|finish|complete|ready|flocked"), Based},
        {words("painted|varnish|^(yes|y|x|true)$"), Painted},
        {words("assembl|buil|magneti|glued|cleaned|prepped"), Assembled},
        {words(R"(bare|\braw|sprue|\bnew|box|\bnib|lead|metal|gr[ae]y|order|^(no|n|false)$)"),
         Bare}};

    for (const auto& [pattern, stage] : meanings) {
        if (typed.contains(pattern))
            return stage;
    }
    return std::nullopt;
}

} // namespace model
