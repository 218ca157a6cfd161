#pragma once

#include <QCoreApplication>
#include <QStringList>
#include <vector>

#include "poolscope/analysis/outcome.h"
#include "poolscope/scenario/scenario.h"

namespace poolscope {
class ScenarioError;
struct Phrase;
struct Warning;
}  // namespace poolscope

namespace poolscope::ui {

/// The one context of the window's translations.
struct Words {
    Q_DECLARE_TR_FUNCTIONS(Words)
};

QString titleOf(Fate fate);
QString titleOf(Outcome outcome);

/// Returns such a text as "8 connections".
QString amountText(const ResourceSetup& resource);
/// Returns such a text as "waits for a connection".
QString waitsForText(const ResourceSetup& resource);

/// As in a menu: "Caller runs it".
QString titleOf(PolicyKind policy);

/// As on the stage: "Caller runs".
QString shortTitleOf(PolicyKind policy);

QString chainText(const PolicySpecs& chain);

/// One line on what the policy does.
QString summaryOf(PolicyKind policy);

/// Its class in the JDK, or else that the JDK has none.
QString javaNameOf(PolicyKind policy);

/// A count, or "∞".
QString sizeText(int size);

/// To a few figures: "8.4", "120", "12k".
QString numberText(double number);

/// In full, with separators.
QString countText(std::int64_t count);

/// A number and its unit, to about two figures.
std::pair<QString, QString> spanParts(Span span);
QString spanText(Span span);

/// As on a stopwatch: "01:42.3".
QString clockText(Instant now);

QString messageOf(const ScenarioError& error, const QString& file = {});
QString messageOf(const Phrase& phrase);
QStringList messagesOf(const std::vector<Phrase>& phrases);
/// Each says so if the warning rests on a guess.
QString titleOf(const Warning& warning);
QString messageOf(const Warning& warning);

/// A user's text on one line, cut to a length that a label can hold.
QString oneLine(const std::string& text, int most);

/// A scenario's name or description as `oneLine` has it, translated if it is that of a built-in one.
QString scenarioWords(const std::string& text, int most);

/// For a button or a menu, which would take an ampersand for a shortcut.
QString withoutMnemonics(QString text);

/// A tooltip that shows this text as it is, wrapped.
QString plainTip(const QString& text);

}  // namespace poolscope::ui
