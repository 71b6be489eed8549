#pragma once

#include "model/scenarios/Setting.h"

#include <QWidget>

class QFormLayout;

namespace forms {

/// A field for each of some settings, named after its key. It reports changes and makes none.
class SettingsForm : public QWidget
{
    Q_OBJECT

public:
    explicit SettingsForm(QWidget* parent = nullptr);

    /// Its fields stay, with the focus, for as long as the settings are the same.
    void showValues(QList<model::Setting> settings, const model::TomlValue& values,
                    const QStringList& sideNames = {});

signals:
    /// No value means that the key is to be left out. `edit` is its name in the Undo menu.
    void changed(const QString& key, const model::TomlValue& value, const QString& edit);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void rebuild();
    QWidget* makeField(const model::Setting& setting);
    void report(const model::Setting& setting, const model::TomlValue& value);

    QList<model::Setting> m_settings;
    model::TomlValue m_values;
    QWidget* m_body = nullptr;
    QList<QWidget*> m_fields;
};

} // namespace forms
