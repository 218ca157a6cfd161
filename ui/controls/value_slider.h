#pragma once

#include <QSlider>

namespace poolscope::ui {

/// A slider whose positions stand for other values. A screen reader is told the value, and not the position.
class ValueSlider : public QSlider {
    Q_OBJECT

public:
    ValueSlider();

    const QString& shownValue() const { return m_shownValue; }
    void setShownValue(const QString& text);

private:
    QString m_shownValue;
};

}  // namespace poolscope::ui
