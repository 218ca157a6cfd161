#pragma once

#include <QColor>
#include <QFont>

#include "poolscope/pool/task.h"

namespace poolscope::ui {

/// Every colour. The hues are Okabe and Ito's, which people with colour blindness can tell apart.
struct Theme {
    QColor page{0xf3, 0xf4, 0xf8};
    QColor card{0xff, 0xff, 0xff};
    QColor well{0xf3, 0xf4, 0xf8};  // This is for a sunken area on a card.
    QColor border{0xe0, 0xe4, 0xeb};
    QColor wire{0xb8, 0xc0, 0xcc};
    QColor ink{0x1c, 0x22, 0x30};
    QColor muted{0x5f, 0x6b, 0x7e};
    QColor faint{0xa3, 0xac, 0xba};

    QColor running{0x00, 0x72, 0xb2};
    QColor queued{0x56, 0xb4, 0xe9};
    QColor callerRun{0xe6, 0x9f, 0x00};
    QColor alarm{0xd5, 0x5e, 0x00};
    QColor completed{0x00, 0x9e, 0x73};
    QColor discarded{0x86, 0x90, 0xa0};
    QColor evicted{0xcc, 0x79, 0xa7};
    QColor compensated{0x74, 0x5c, 0xd6};
    QColor failed{0xa8, 0x24, 0x3b};
    QColor cancelled{0x8c, 0x6d, 0x46};
    QColor extra{0x0f, 0x8b, 0x99};

    bool isDark() const { return card.lightness() < 128; }
    QColor of(Fate fate) const;

    /// Returns a pale background in this colour.
    QColor tint(const QColor& colour, double strength = 0.13) const;

    /// Returns this colour, made strong enough for small text on a card.
    QColor legible(const QColor& colour) const;

    /// Returns the colour for text on this fill.
    QColor inkOn(const QColor& fill) const;
};

const Theme& theme();

/// Sets the calling thread's theme. Widgets that already exist keep the old colours.
void useDarkTheme(bool dark);

QColor mixed(const QColor& from, const QColor& to, double share);

enum class Type : std::uint8_t { Body, Strong, Small, SmallStrong, Heading, Chip, Count, Figure, Code };

const QFont& fontOf(Type type);

/// The smallest type is 11 pixels, and on a projector it must be 16.
inline constexpr double projectorScale = 16.0 / 11;

namespace space {
inline constexpr int gap = 10;      // This is the space between cards.
inline constexpr int padding = 14;  // This is the space inside a card.
inline constexpr int radius = 10;
inline constexpr int sideCard = 244;
}  // namespace space

}  // namespace poolscope::ui
