#pragma once

#include <QDialog>
#include <QImage>

#include "poolscope/ui/export/order.h"

class QLabel;
class QLineEdit;
class QPushButton;
class QVBoxLayout;

namespace poolscope::ui {

class Field;

/// Settles the details of an export beside a preview of it, and then writes it.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// `lineupAt` is how far the pools side by side have got.
    ExportDialog(ExportOrder order, Instant lineupAt, QWidget* parent);

    void saveTo(const QString& path);
    BackgroundJob& job() { return m_job; }

signals:
    void exported();

private:
    void addChoices(QVBoxLayout* column);
    void addSizes(QVBoxLayout* column);
    void add(QVBoxLayout* column, Field* field, const std::function<double()>& value,
             const std::function<void(double)>& set, const std::function<bool()>& applies);
    void askWhere();
    void refresh();

    ExportOrder m_order;
    Instant m_runAt;
    Instant m_lineupAt;
    bool m_ownSize = false;
    std::vector<View> m_views;
    std::vector<std::function<void()>> m_displays;
    QImage m_preview;
    QLineEdit* m_title;
    QWidget* m_picture;
    QLabel* m_about;
    QLabel* m_error;
    QPushButton* m_save;
    BackgroundJob m_previewing;
    BackgroundJob m_job;
};

}  // namespace poolscope::ui
