#include "app/cli/ManPage.h"

#include "app/cli/Commands.h"

namespace app {
namespace {

class ManPage
{
    Q_DECLARE_TR_FUNCTIONS(ManPage)

public:
    explicit ManPage(const QList<QCommandLineOption>& sharedOptions)
    {
        m_lines.append(
            QString(R"(.TH MUSTER 1 "" "Muster %1")").arg(QCoreApplication::applicationVersion()));
        heading(".SH", tr("NAME"));
        text("muster - " + tr("rule books, armies and battles for historical wargamers"));
        heading(".SH", tr("SYNOPSIS"));
        text(tr("muster [--archive FILE] [FILE]"));
        m_lines.append(".br");
        text(tr("muster COMMAND [options]"));
        heading(".SH", tr("DESCRIPTION"));
        text(tr("Without a command Muster opens its window, with the battle, scenario or archive "
                "that FILE names. Commands need no display."));
        heading(".SH", tr("OPTIONS"));
        text(tr("Every command takes these."));
        options(sharedOptions);
        heading(".SH", tr("COMMANDS"));
        for (const CommandEntry& entry : commands())
            command(entry.title(), entry.describe());
        heading(".SH", tr("EXIT STATUS"));
        text(tr("0 for success, 1 for bad input, and 2 for bad usage."));
        heading(".SH", tr("ENVIRONMENT"));
        item("MUSTER_ARCHIVE", tr("The archive to use when --archive is not given."));
        heading(".SH", tr("SEE ALSO"));
        text(tr("The manual, which is installed in share/doc/muster."));
    }

    QString roff() const { return m_lines.join(u'\n') + u'\n'; }

private:
    static QString escaped(const QString& words)
    {
        QString roff;
        for (const char32_t letter : words.simplified().toUcs4()) {
            if (letter == U'\\' || letter == U'"' || letter > 126)
                roff += QString::asprintf("\\[u%04X]", static_cast<unsigned>(letter));
            else
                roff += letter == U'-' ? QString("\\-") : QChar(static_cast<char16_t>(letter));
        }
        // A line that began with a full stop or an apostrophe would be a request.
        return roff.startsWith(u'.') || roff.startsWith(u'\'') ? "\\&" + roff : roff;
    }

    void heading(const char* request, const QString& words)
    {
        m_lines.append(QLatin1String(request) + " \"" + escaped(words) + u'"');
    }

    void text(const QString& words) { m_lines.append(escaped(words)); }

    void item(const QString& term, const QString& meaning)
    {
        m_lines.append(".TP");
        heading(".B", term);
        text(meaning);
    }

    void options(const QList<QCommandLineOption>& all)
    {
        for (const QCommandLineOption& option : all) {
            QStringList names = option.names();
            for (QString& name : names)
                name.prepend(name.size() == 1 ? u"-" : u"--");
            item(names.join(", ") + u' ' + option.valueName(), option.description());
        }
    }

    void command(const QString& name, const Command& described)
    {
        heading(".SS", described.usage(name));
        text(described.summary);
        for (const Operand& operand : described.operands)
            item(operand.name, operand.description);
        options(described.options);
    }

    QStringList m_lines;
};

} // namespace

QString manPage(const QList<QCommandLineOption>& sharedOptions)
{
    return ManPage(sharedOptions).roff();
}

} // namespace app
