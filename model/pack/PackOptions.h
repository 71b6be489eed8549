#pragma once

#include "resolver/analysis/Study.h"

#include <QDate>
#include <QStringList>

#include <chrono>

namespace model {

/// In the order in which they are printed.
enum class PackPart : std::uint8_t {
    Sign,
    GameMaster,
    SetUp,
    Briefings,
    Reference,
    Sharing,
    Rosters,
    Track,
    Score,
    Packing,
    Labels,
    Counters,
};

QList<PackPart> allPackParts();
/// All but the counters, which only a table with no figures needs.
QList<PackPart> usualPackParts();
/// For the command line, in the order of the enumeration.
QStringList packPartKeys();
QString packPartName(PackPart part);

enum class Paper : std::uint8_t { A4, Letter };

/// What is sold where the user lives.
Paper localPaper();

/// When, where and by whom a game is played. Any of it may be left out.
struct Occasion
{
    QString convention = {};
    QString table = {};
    QString gameMaster = {};
    QDate day = {};
    QTime start = {};
    std::chrono::minutes length = std::chrono::hours(4);
    /// None takes the pace that would finish in time.
    std::optional<std::chrono::minutes> turnLength = {};
    /// For each of the scenario's commands, in order. A missing name leaves room to write one.
    QStringList players = {};
};

/// A playtest, and how it was run.
struct PackFindings
{
    resolver::Simulation simulation;
    resolver::Study study;
};

struct PackOptions
{
    /// Labels can be no wider than the paper.
    static constexpr int narrowestLabel = 10;
    static constexpr int widestLabel = 180;

    QList<PackPart> parts = usualPackParts();
    Paper paper = localPaper();
    Occasion occasion = {};
    /// In millimetres. None takes the bases of the figures to be packed, or else the rules' own.
    std::optional<int> labelWidth = {};
    /// Of this very scenario. Without one, a short playtest is run.
    std::optional<PackFindings> playtest = {};
};

} // namespace model
