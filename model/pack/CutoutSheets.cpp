#include "model/pack/Parts.h"

using namespace resolver;

namespace model {
namespace {

struct CutoutWords
{
    Q_DECLARE_TR_FUNCTIONS(CutoutSheets)
};

double inMillimetres(Length length)
{
    return static_cast<double>(length.ticks()) / Length::ticksPerMillimetre;
}

/// The frontage of the bases that will stand for it, as the packing list has them.
std::optional<int> frontagePacked(const Fielding& fielding, const PackUnit& unit)
{
    const Take* most = nullptr;
    for (const Take& take : fielding.takes) {
        const Need& need = fielding.needs.needs[take.need];
        if (need.side == static_cast<qsizetype>(unit.side)
            && need.troopClass == unit.piece.troopClass && take.batch.base
            && (!most || take.figures > most->figures))
            most = &take;
    }
    return most ? std::optional(most->batch.base->frontage) : std::nullopt;
}

double labelWidthFor(const PartSource& source, const PackUnit& unit)
{
    // Rules that are played on a grid take any bases, and most people's are of this width.
    constexpr double commonest = 40;
    constexpr double leastForAName = 20;
    const double byRules =
        source.battle.design().measured()
            ? std::max(inMillimetres(unit.baseSize().x), unit.isGeneral() ? leastForAName : 0)
            : commonest;
    const std::optional<int> known = source.options.labelWidth
                                         ? source.options.labelWidth
                                         : frontagePacked(source.fielding, unit);
    return std::clamp<double>(known ? *known : byRules, PackOptions::narrowestLabel,
                              PackOptions::widestLabel);
}

Handout sheetToCut(const PartSource& source, PackPart part, const QString& advice)
{
    Handout sheet{packPartName(part),
                  source.battle.hasSecretUnits() ? PartSource::forGameMaster() : QString()};
    sheet.add(
        {page::Text{advice},
         page::Text{
             CutoutWords::tr(
                 "Print at actual size, not fitted to the page. This line is then %1 mm long.")
                 .arg(page::Gauge::length),
             page::Text::Style::Note},
         page::Gauge()});
    return sheet;
}

} // namespace

Handout unitLabels(const PartSource& source)
{
    constexpr double depth = 9;
    Handout sheet =
        sheetToCut(source, PackPart::Labels,
                   CutoutWords::tr("Each label is as wide as one base of its unit. Cut it out, "
                                   "and stick it to the rear edge."));
    for (qsizetype command = 0; command < source.scenario.commands.size(); ++command) {
        page::Cutouts labels{page::Cutouts::Kind::Label};
        for (const PackUnit& unit : source.battle.unitsOf(command)) {
            labels.items.append({{labelWidthFor(source, unit), depth},
                                 unit.side,
                                 unit.piece.troopClass,
                                 unit.label,
                                 unit.name,
                                 source.scenario.commands[command].name});
        }
        sheet.add({page::Heading{source.battle.commandName(command)}, labels});
    }
    return sheet;
}

Handout paperCounters(const PartSource& source)
{
    constexpr int mostFigures = 8;
    Handout sheet =
        sheetToCut(source, PackPart::Counters,
                   CutoutWords::tr("Glue the pages to card, and cut out the counters. Each "
                                   "is a base at true size, with a dark line along its front."));
    for (const Side side : bothSides) {
        page::Cutouts counters{page::Cutouts::Kind::Counter};
        QStringList tooLarge;
        for (const PackUnit& unit : source.battle.units()) {
            const QSizeF size(inMillimetres(unit.baseSize().x), inMillimetres(unit.baseSize().y));
            if (unit.side != side)
                continue;
            if (std::max(size.width(), size.height()) > PackOptions::widestLabel) {
                tooLarge.append(
                    CutoutWords::tr(
                        "%1 is too large for the paper. Cut %n base(s) of %2 from card.", nullptr,
                        unit.bases())
                        .arg(unit.name, source.battle.extent(unit.baseSize())));
                continue;
            }
            counters.items += QList<page::Cutouts::Item>(
                unit.bases(), {size,
                               side,
                               unit.piece.troopClass,
                               unit.label,
                               unit.name,
                               {},
                               std::clamp(unit.figures / unit.bases(), 1, mostFigures)});
        }
        sheet.add({page::Heading{source.battle.sideName(side)}, counters, page::List{tooLarge}});
    }
    return sheet;
}

} // namespace model
