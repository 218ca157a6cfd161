#pragma once

#include "poolscope/evidence/presets.h"

namespace poolscope::evidence {

/// An amount that is past every limit.
inline constexpr double noLimit = 1e30;

/// Returns null if there is no such option.
const Given* optionIn(const Options& options, std::string_view name);

/// Fills in a preset from the first option that has one of a key's names.
class OptionsReader {
public:
    using Names = std::initializer_list<std::string_view>;

    OptionsReader(std::string_view preset, const Options& options)
        : pool(defaultsOf(preset)), m_options(options) {}

    const Given* find(Names names) const;
    /// Returns the option's word as a bare name, or an empty string if there is none.
    std::string word(Names names) const;

    void take(Key key, Names names, Span bareUnit = std::chrono::milliseconds(1));
    /// Takes an option in which any number below `least` stands for `meant`.
    void takeOr(Key key, Names names, double least, double meant);
    void takeIfPositive(Key key, Names names);
    void takePolicy(Names names);
    /// Takes the choice that an option stands for. With no choice, the option settles nothing.
    template <class Enum>
    void takeChoice(Key key, const Given& given, std::optional<Enum> choice) {
        pool.take(key, choice ? meaning(given, static_cast<int>(*choice)) : Given{.text = given.text});
    }

    void copy(Key from, Key to) { pool.set(to, pool.value(from), pool.bases[from]); }
    /// Marks a default as a guess, because it depends on the number of processors.
    void supposeProcessors(Key key) { pool.bases[key] = {Provenance::Guess, doubtAboutProcessors()}; }

    FoundPool pool;

private:
    const Options& m_options;
};

/// Reads a connection pool that has only a size and a limit on waiting, where 0 or less means no limit.
FoundPool simpleConnections(std::string_view preset, const Options& options, OptionsReader::Names size,
                            OptionsReader::Names wait);

/// Gives `own` whatever it lacks of the keys in `all` that begin with `prefix`.
void inheritKeys(Options& own, std::string_view prefix, const Options& all);

bool hasKeys(std::string_view prefix, const Options& all);

}  // namespace poolscope::evidence
