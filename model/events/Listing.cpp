#include "model/events/Listing.h"

#include "model/base/Numbers.h"
#include "model/rules/RuleSet.h"

#include <QLocale>
#include <QRegularExpression>

namespace model::events {
namespace {

/// Section 3.3.11.
QString calendarText(QString text)
{
    static const QRegularExpression lineBreak(R"(\R)");
    static const QRegularExpression control(R"([\x00-\x08\x0a-\x1f\x7f])");
    text.replace(u'\\', R"(\\)").replace(u';', R"(\;)").replace(u',', R"(\,)");
    return text.replace(lineBreak, R"(\n)").remove(control);
}

/// Section 3.1: at most 75 octets to a line, and no character split between two.
QByteArray calendarLine(const QString& line)
{
    constexpr qsizetype longest = 75;
    const QByteArray bytes = line.toUtf8();
    const auto continuesCharacter = [&](qsizetype at) { return (bytes[at] & 0xc0) == 0x80; };
    QByteArray folded;
    qsizetype start = 0;
    for (qsizetype room = longest; bytes.size() - start > room; room = longest - 1) {
        qsizetype end = start + room;
        while (continuesCharacter(end))
            --end;
        folded += bytes.sliced(start, end - start) + "\r\n ";
        start = end;
    }
    return folded + bytes.sliced(start) + "\r\n";
}

/// With no zone it is a floating time: the hour on the hall's clock, wherever the file is opened.
QString calendarTime(const QDateTime& time)
{
    return QLocale::c().toString(time, u"yyyyMMdd'T'HHmmss");
}

QString joinGiven(QStringList parts, const QString& separator)
{
    parts.removeAll(QString());
    return parts.join(separator);
}

} // namespace

QString Listing::text(const Show& show)
{
    QStringList games;
    for (const Run& run : show.runs)
        games.append(text(show, run) + u'\n');
    return games.join(u'\n');
}

QString Listing::text(const Show& show, const Run& run)
{
    QStringList lines{run.title};
    const auto add = [&](const QString& sentence, const QString& value) {
        if (!value.isEmpty())
            lines.append(sentence.arg(value));
    };
    if (const TimeSlot* time = show.timeOf(run)) {
        add(tr("Day: %1"), QLocale().toString(time->day));
        add(tr("Start: %1"), clockText(time->start));
        add(tr("Length: %1"), Show::lengthText(time->length));
    }
    add(tr("Players: %1"), run.leastPlayers == run.mostPlayers
                               ? QString::number(run.mostPlayers)
                               : tr("%1 to %2").arg(run.leastPlayers).arg(run.mostPlayers));
    if (const ShowTable* table = show.tableOf(run))
        add(tr("Table size: %1"), Show::sizeText(table->size));
    add(tr("Game master: %1"), show.gameMaster);
    add(tr("Club: %1"), show.club);
    add(tr("Period: %1"), run.period);
    add(tr("Scale: %1"), run.scale);
    add(tr("Rules: %1"), ruleSet(run.rules).title());
    add(tr("Ages: %1"), show.ages);
    return joinGiven(lines << run.description, "\n");
}

QByteArray Listing::calendar(const Show& show, const QDateTime& now)
{
    QStringList entries;
    for (const Run& run : show.runs) {
        const TimeSlot* time = show.timeOf(run);
        if (!time)
            continue;
        const ShowTable* table = show.tableOf(run);
        const QString place =
            joinGiven({table ? table->name : QString(), show.name, show.venue}, ", ");
        entries += QStringList{"BEGIN:VEVENT",
                               "UID:" + run.uid.toString(QUuid::WithoutBraces),
                               "DTSTAMP:" + calendarTime(now.toUTC()) + u'Z',
                               "DTSTART:" + calendarTime(time->begins()),
                               "DTEND:" + calendarTime(time->ends()),
                               "SUMMARY:" + calendarText(run.title),
                               "LOCATION:" + calendarText(place),
                               "DESCRIPTION:" + calendarText(text(show, run)),
                               "END:VEVENT"};
    }
    if (entries.isEmpty()) {
        throw InputError(Place(show.name),
                         tr("a calendar needs a game that has a time. Add one first."));
    }
    const QStringList lines =
        QStringList{"BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Muster//Muster//EN"} + entries
        + QStringList{"END:VCALENDAR"};
    QByteArray file;
    for (const QString& line : lines)
        file += calendarLine(line);
    return file;
}

} // namespace model::events
