#pragma once

#include "model/rules/Figures.h"
#include "model/rules/Wording.h"

namespace model {

class CommandsColorsWording final : public Wording
{
    Q_DECLARE_TR_FUNCTIONS(CommandsColorsWording)

public:
    CommandsColorsWording(Roster roster, const Figures& figures);

    QString event(const resolver::Event& event) const override;
    QString phase(const resolver::Moment& moment) const override;
    QString prompt(const resolver::Question& question) const override;
    QString action(const resolver::Action& action, const resolver::Board& board) const override;
    QString refusal(const resolver::Refusal& refusal) const override;
    QString purpose(const resolver::Pool& pool) const override;
    QString counter(const resolver::Counter& counter) const override;

    static QStringList faceNames();

private:
    static QString faces(const resolver::Roll& roll);
    static QString hex(resolver::CellId cell);
    static QString reasonFor(const resolver::Modifier& modifier);
    QString card(resolver::CardId id) const { return m_cardNames.value(static_cast<int>(id)); }
    /// Who throws at whom and why, as the start of a sentence.
    QString occasion(const resolver::Pool& pool) const;
    QString thrown(const resolver::Event& event) const;

    QStringList m_cardNames;
};

} // namespace model
