#pragma once

#include "model/base/InputError.h"

#include <QCommandLineParser>
#include <QJsonDocument>

#include <functional>
#include <optional>

namespace app {

/// A mistake in the command line itself, as against one in the input that it names.
class UsageError : public model::InputError
{
public:
    using InputError::InputError;
};

/// What a command was given.
class Arguments
{
    Q_DECLARE_TR_FUNCTIONS(Arguments)

public:
    explicit Arguments(const QCommandLineParser& parser)
        : m_parser(parser)
    {
    }

    /// Empty for an optional operand that was left out.
    QString operand(qsizetype index) const { return m_parser.positionalArguments().value(index); }
    bool has(const QString& option) const { return m_parser.isSet(option); }
    /// Empty for an option that was left out.
    QString text(const QString& option) const { return m_parser.value(option); }
    /// For an option that may be repeated.
    QStringList texts(const QString& option) const { return m_parser.values(option); }
    /// What to open a model::Archive with. Reading one that does not exist creates nothing.
    QString archivePath() const { return text("archive"); }
    /// The file that an option names for writing. A slip of the hand must not cost the user another
    /// kind of file, so one that exists must have the suffix, or else pass the test of its first
    /// bytes.
    QString outputPath(const QString& option, const QString& suffix,
                       const std::function<bool(const QByteArray&)>& isSameKind = {}) const;
    /// Throws UsageError for anything but a whole number in the range.
    std::optional<qint64> number(const QString& option, qint64 least, qint64 most) const;

private:
    const QCommandLineParser& m_parser;
};

/// A command's answer in both forms; --json picks which is printed.
struct Report
{
    QJsonDocument json;
    QString text;
};

struct Operand
{
    QString name;
    QString description;
    bool required = true;
};

struct Command
{
    QString summary;
    QList<Operand> operands;
    QList<QCommandLineOption> options;
    /// Throws InputError or UsageError.
    std::function<Report(const Arguments&)> run;

    /// "muster pick [SCENARIO|ARMY]".
    QString usage(const QString& name) const;
};

/// A line on standard error that a long job keeps rewriting. It is silent except on a terminal.
class ProgressLine
{
public:
    ProgressLine() = default;
    ~ProgressLine();
    Q_DISABLE_COPY_MOVE(ProgressLine)

    void show(const QString& text);

private:
    qsizetype m_width = 0;
};

/// Rows of cells as lines of text in aligned columns.
QString columns(const QList<QStringList>& rows);

} // namespace app
