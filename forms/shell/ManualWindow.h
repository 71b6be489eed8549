#pragma once

#include <QDialog>

#include <memory>

namespace forms {

namespace Ui {
class ManualWindow;
}

/// The manual that is compiled in. Its contents are the pages that the README's tables link to.
class ManualWindow : public QDialog
{
    Q_OBJECT

public:
    explicit ManualWindow(QWidget* parent = nullptr);
    ~ManualWindow() override;

    /// By its path under docs. With none, the README.
    void showPage(const QString& page);

private:
    void listPages();
    void markPage(const QUrl& url);
    void search(const QString& words);
    void findNext();

    std::unique_ptr<Ui::ManualWindow> m_ui;
};

} // namespace forms
