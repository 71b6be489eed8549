#include "forms/rules/HouseRulesBox.h"

#include "forms/shell/Messages.h"

namespace forms {

HouseRulesBox::HouseRulesBox(QWidget* parent)
    : QComboBox(parent)
{
    setAccessibleName(tr("House rules"));
    setToolTip(tr("House rules are made on the Rules page"));
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(14);
    connect(this, &QComboBox::currentIndexChanged, this, &HouseRulesBox::houseRulesChanged);
}

void HouseRulesBox::setArchive(const model::Archive& archive)
{
    m_archive = &archive;
    connect(&archive, &model::Archive::changed, this, [this](const model::Changes& changes) {
        if (m_rules && changes.touches("house_rules"))
            refill(changes.everything ? 0 : currentData().toLongLong());
    });
}

void HouseRulesBox::setRuleSet(const model::RuleSet& rules)
{
    if (std::exchange(m_rules, &rules) != &rules)
        refill(0);
}

void HouseRulesBox::choose(model::RowId id)
{
    refill(id);
}

void HouseRulesBox::showCopy(const std::optional<model::HouseRuleSet>& copy)
{
    if (!copy)
        return setCurrentIndex(0);
    const auto kept = static_cast<int>(m_sets.indexOf(*copy));
    setPlaceholderText(copy->name());
    setCurrentIndex(kept < 0 ? -1 : kept + 1);
}

void HouseRulesBox::refill(model::RowId wanted)
{
    m_sets.clear();
    if (m_archive)
        attempt(this,
                [this] { m_sets = model::HouseRuleSet::kept(m_archive->database(), *m_rules); });
    {
        const QSignalBlocker quiet(this);
        clear();
        addItem(tr("No house rules"));
        for (const model::HouseRuleSet& set : std::as_const(m_sets))
            addItem(set.name(), set.id());
        setCurrentIndex(std::max(findData(wanted), 0));
    }
    emit houseRulesChanged();
}

const model::HouseRuleSet* HouseRulesBox::chosen() const
{
    return currentIndex() > 0 ? &m_sets[currentIndex() - 1] : nullptr;
}

std::optional<model::HouseRuleSet> HouseRulesBox::copyOfChosen() const
{
    return chosen() ? std::optional(*chosen()) : std::nullopt;
}

model::Figures HouseRulesBox::figures()
{
    model::Figures inForce = m_rules->figures();
    if (chosen())
        attempt(this, [&] { inForce = chosen()->figures(); });
    return inForce;
}

model::HouseRules HouseRulesBox::houseRules() const
{
    return chosen() ? chosen()->houseRules() : model::HouseRules();
}

} // namespace forms
