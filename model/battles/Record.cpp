#include "model/battles/Record.h"

#include "model/base/Spelling.h"
#include "model/battles/RecordFields.h"
#include "model/battles/StoredStory.h"

#include <QCryptographicHash>
#include <QJsonDocument>

#include <limits>

using namespace resolver;

namespace model {
namespace {

constexpr auto formatName = "muster-battle";
constexpr int formatVersion = 1;

/// It tells of damage and of edits; it is no seal against a forger, whom only the replay catches.
QString checksumOf(const QJsonObject& battle)
{
    const QByteArray bytes = QJsonDocument(battle).toJson(QJsonDocument::Compact);
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

class RecordReader
{
    Q_DECLARE_TR_FUNCTIONS(Record)

public:
    explicit RecordReader(Place place)
        : m_place(std::move(place))
    {
    }

    std::unique_ptr<Story> read(const QByteArray& bytes) const
    {
        try {
            const QJsonObject battle = unwrap(bytes);
            auto stored = std::make_unique<StoredStory>(battle["story"].toObject());
            const QString rules = battle["rules"].toString();
            const int version = battle["rules_version"].toInt();
            if (!ruleSetIds().contains(rules) || version > ruleSet(rules).version())
                return stored;
            if (version == ruleSet(rules).version())
                return replay(battle, *stored);
            if (auto fight = replayIfUnchanged(battle, *stored))
                return fight;
            return stored;
        } catch (const record::BadField& field) {
            fail(tr("the record is damaged: %1 cannot be read.").arg(quoted(field.name)));
        } catch (const BadTape& bad) {
            fail(tr("the record has been altered: entry %1 of its tape is against the rules or the "
                    "dice.")
                     .arg(bad.answer + 1));
        }
    }

private:
    [[noreturn]] void fail(const QString& cause) const { throw InputError(m_place, cause); }

    QJsonObject unwrap(const QByteArray& bytes) const
    {
        QJsonParseError error{};
        const QJsonObject file = QJsonDocument::fromJson(bytes, &error).object();
        if (error.error != QJsonParseError::NoError && looksLikeRecord(bytes)) {
            fail(tr("the record is damaged at byte %1 (%2).")
                     .arg(QString::number(error.offset), error.errorString()));
        }
        if (file["format"].toString() != QLatin1String(formatName))
            fail(tr("this is not a battle saved by Muster."));
        if (record::readInteger(file["version"], 1, std::numeric_limits<int>::max(), "version")
            > formatVersion)
            fail(tr("this battle was saved by a newer Muster. Upgrade to open it."));
        QJsonObject battle = file["battle"].toObject();
        if (file.size() != 4 || file["checksum"].toString() != checksumOf(battle))
            fail(tr("the record has been damaged or altered: it does not match its checksum."));
        return battle;
    }

    std::unique_ptr<Fight> replay(const QJsonObject& battle, const Story& stored) const
    {
        const auto frozen = [&](const RuleSet& /*rules*/, Figures& figures) {
            figures.applyHouseRules(Toml::parse(battle["figures"].toString(),
                                                Place(tr("%1, figures").arg(m_place.name()))));
        };
        Scenario scenario = parseScenario(battle["scenario"].toString(),
                                          Place(tr("%1, scenario").arg(m_place.name())), frozen,
                                          battle["built_in"].toBool());

        const auto count = [](const QJsonValue& value, const char* name) {
            return static_cast<std::size_t>(
                record::readInteger(value, 0, std::numeric_limits<int>::max(), name));
        };
        std::vector<std::size_t> takebacks;
        const QJsonArray positions = battle["takebacks"].toArray();
        for (const QJsonValue position : positions)
            takebacks.push_back(count(position, "takebacks"));
        std::ranges::sort(takebacks);

        Playthrough play(*scenario.start, stored.seed(), record::readPlayers(battle["players"]));
        play.resume(record::readTape(battle["tape"]), count(battle["steps"], "steps"), takebacks);
        if (record::toJson(play.result()) != record::toJson(stored.result()))
            fail(tr("the record has been altered: its result does not follow from its tape."));
        return std::make_unique<Fight>(std::move(scenario), std::move(play));
    }

    /// A correction to the rules touches few battles, and the rest can still be played on.
    std::unique_ptr<Fight> replayIfUnchanged(const QJsonObject& battle, const Story& stored) const
    {
        const auto standing = [](const Piece& piece) {
            return std::tie(piece.id, piece.footprint, piece.strength);
        };
        try {
            auto fight = replay(battle, stored);
            const bool isSame =
                fight->log().size() == stored.log().size()
                && std::ranges::equal(fight->lastFrame().board.pieces,
                                      stored.lastFrame().board.pieces, {}, standing, standing);
            return isSame ? std::move(fight) : nullptr;
        } catch (const BadTape&) {
            return nullptr;
        } catch (const InputError&) {
            return nullptr;
        }
    }

    Place m_place;
};

} // namespace

QByteArray writeRecord(const Fight& fight)
{
    const Scenario& scenario = fight.scenario();
    const Playthrough& play = fight.play();
    QJsonArray takebacks;
    for (const std::size_t position : play.takebacks())
        takebacks.append(static_cast<qint64>(position));

    const QJsonObject battle{{"rules", scenario.rules->id()},
                             {"rules_version", scenario.rules->version()},
                             {"scenario", scenario.text},
                             {"built_in", scenario.builtIn},
                             {"figures", scenario.figures.toToml()},
                             {"players", record::toJson(play.players())},
                             {"tape", record::toJson(play.tape())},
                             {"steps", static_cast<qint64>(play.steps().size())},
                             {"takebacks", takebacks},
                             {"story", StoredStory::store(fight)}};
    const QJsonObject file{{"format", formatName},
                           {"version", formatVersion},
                           {"checksum", checksumOf(battle)},
                           {"battle", battle}};
    return QJsonDocument(file).toJson(QJsonDocument::Compact);
}

std::unique_ptr<Story> readRecord(const QByteArray& bytes, const Place& place)
{
    return RecordReader(place).read(bytes);
}

bool looksLikeRecord(const QByteArray& bytes)
{
    return bytes.left(16).trimmed().startsWith('{');
}

} // namespace model
