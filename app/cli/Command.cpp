#include "app/cli/Command.h"

#include "model/base/Spelling.h"

#include <QFileInfo>
#include <QTextStream>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace app {

std::optional<qint64> Arguments::number(const QString& option, qint64 least, qint64 most) const
{
    if (!has(option))
        return std::nullopt;
    bool isNumber = false;
    const qint64 value = text(option).toLongLong(&isNumber);
    if (!isNumber || value < least || value > most) {
        throw UsageError(tr("--%1 takes a whole number from %2 to %3, not %4.")
                             .arg(option, QString::number(least), QString::number(most),
                                  model::quoted(text(option))));
    }
    return value;
}

QString Arguments::outputPath(const QString& option, const QString& suffix,
                              const std::function<bool(const QByteArray&)>& isSameKind) const
{
    constexpr int enoughToTell = 64;
    QString path = text(option);
    QFile existing(path);
    const bool wouldBeLost = QFileInfo(path).isFile() && existing.size() > 0
                             && !path.endsWith(suffix, Qt::CaseInsensitive)
                             && !(isSameKind && existing.open(QIODevice::ReadOnly)
                                  && isSameKind(existing.read(enoughToTell)));
    if (wouldBeLost)
        throw model::InputError(model::Place(path),
                                tr("this is another kind of file, so it has not been replaced. "
                                   "Choose a name that ends in %1.")
                                    .arg(suffix));
    return path;
}

QString Command::usage(const QString& name) const
{
    QString words = "muster " + name;
    for (const Operand& operand : operands)
        words += operand.required ? u' ' + operand.name : " [" + operand.name + u']';
    return words;
}

ProgressLine::~ProgressLine()
{
    if (m_width > 0)
        show({});
}

void ProgressLine::show(const QString& text)
{
    if (!isatty(fileno(stderr)))
        return;
    QTextStream(stderr) << text.leftJustified(m_width) << '\r';
    m_width = text.size();
}

QString columns(const QList<QStringList>& rows)
{
    QList<qsizetype> widths;
    for (const QStringList& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (qsizetype i = 0; i + 1 < row.size(); ++i)
            widths[i] = std::max(widths[i], row[i].size());
    }

    QString text;
    for (const QStringList& row : rows) {
        for (qsizetype i = 0; i < row.size(); ++i)
            text += i + 1 < row.size() ? row[i].leftJustified(widths[i] + 2) : row[i];
        text += u'\n';
    }
    return text;
}

} // namespace app
