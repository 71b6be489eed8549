#pragma once

#include "model/base/Toml.h"
#include "resolver/core/Side.h"

namespace model {

/// The parts of a scenario's TOML that are the same under all rules. A rule set reads the rest.
class ScenarioFile
{
    Q_DECLARE_TR_FUNCTIONS(ScenarioFile)

public:
    /// The root must outlive this. Only a built-in scenario has its words translated.
    ScenarioFile(const Toml& root, bool builtIn);

    const Toml& root() const { return m_root; }
    const Toml& side(resolver::Side side) const;
    /// Refuses any key that is neither common to all rules nor one of these.
    void allowOnly(const QStringList& rootKeys, const QStringList& sideKeys) const;

    resolver::PerSide<QString> sideNames() const;
    /// The side that a value names.
    resolver::Side sideNamed(const Toml& name) const;
    /// The side that `first` names, or else the first in the file.
    resolver::Side first() const;

    /// A side's `units`: at least one, and within the limit.
    const std::vector<Toml>& units(resolver::Side side) const;
    /// Another list of a side's pieces, which may be left out.
    const std::vector<Toml>& pieces(resolver::Side side, const QString& key) const;

    /// Text that the user will see. Empty if the key is not there.
    QString shownText(const Toml& table, const QString& key) const;
    /// The same, for a name, which must be there and be short enough to show.
    QString name(const Toml& table, const QString& key = "name") const;
    /// Empty if the table has no `name`.
    QString nameIfAny(const Toml& table) const;

private:
    const Toml& m_root;
    bool m_builtIn;
};

} // namespace model
