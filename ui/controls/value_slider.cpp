#include "poolscope/ui/controls/value_slider.h"

#include <QAccessibleWidget>

namespace poolscope::ui {
namespace {

class AccessibleValueSlider final : public QAccessibleWidget, public QAccessibleValueInterface {
public:
    explicit AccessibleValueSlider(ValueSlider* slider)
        : QAccessibleWidget(slider, QAccessible::Slider), m_slider(slider) {}

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ValueInterface ? static_cast<QAccessibleValueInterface*>(this)
                                                   : QAccessibleWidget::interface_cast(type);
    }

    QString text(QAccessible::Text part) const override {
        return part == QAccessible::Value ? m_slider->shownValue() : QAccessibleWidget::text(part);
    }

    /// Some platforms can pass on only a number, so a plain count is given as one.
    QVariant currentValue() const override {
        bool isNumber = false;
        const double number = m_slider->shownValue().section(' ', 0, 0).remove(',').toDouble(&isNumber);
        return isNumber ? QVariant(number) : QVariant(m_slider->shownValue());
    }

    /// The values are not evenly spaced, so a new one moves the slider by one position towards it.
    void setCurrentValue(const QVariant& value) override {
        if (value.toDouble() == currentValue().toDouble()) return;
        m_slider->triggerAction(value.toDouble() > currentValue().toDouble() ? QSlider::SliderSingleStepAdd
                                                                             : QSlider::SliderSingleStepSub);
    }

    QVariant minimumValue() const override { return {}; }
    QVariant maximumValue() const override { return {}; }
    QVariant minimumStepSize() const override { return 1; }

private:
    ValueSlider* m_slider;
};

QAccessibleInterface* accessibleSliderFor(const QString& /*className*/, QObject* object) {
    auto* slider = qobject_cast<ValueSlider*>(object);
    return slider != nullptr ? new AccessibleValueSlider(slider) : nullptr;
}

}  // namespace

ValueSlider::ValueSlider() {
    QAccessible::installFactory(accessibleSliderFor);  // Qt ignores a factory that it has already.
}

void ValueSlider::setShownValue(const QString& text) {
    m_shownValue = text;
    setAccessibleDescription(text);
}

}  // namespace poolscope::ui
