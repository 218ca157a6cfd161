#pragma once

#include <toml++/toml.h>

#include "poolscope/scenario/keys.h"
#include "poolscope/scenario/names.h"
#include "poolscope/text/problem.h"

namespace poolscope {

/// One value of a TOML document, and the path that leads to it. Each `read` throws `ScenarioError`.
class KeyReader {
public:
    KeyReader(const toml::node& node, std::string path) : m_node(node), m_path(std::move(path)) {}

    const toml::node& node() const { return m_node; }
    std::string pathOf(std::string_view key) const;
    int line() const { return static_cast<int>(m_node.source().begin.line); }
    [[noreturn]] void refuse(Problem problem, std::vector<std::string> details = {}) const;

    /// Returns the items of a list. A single value stands for a list of one.
    std::vector<KeyReader> items() const;

    void read(std::string& text, form::Text /*form*/) const;
    void read(bool& flag, form::Flag /*form*/) const;
    void read(std::int64_t& count, form::Count form) const;
    void read(int& count, form::Count form) const;
    void read(int& count, form::FlagOrCount /*form*/) const;
    void read(Span& span, form::Time form) const;
    void read(Span& span, form::Wait /*form*/) const;
    void read(double& rate, form::Rate /*form*/) const;
    void read(double& factor, form::Factor form) const;
    void read(double& share, form::Share form) const;

    template <class Enum>
    void read(Enum& value, form::Choice /*form*/) const {
        value = static_cast<Enum>(readName(namesOf<Enum>));
    }

private:
    std::size_t readName(std::span<const Name> names) const;
    std::string foldedText() const;
    std::optional<bool> flag() const;
    std::optional<double> number() const;

    const toml::node& m_node;
    std::string m_path;
};

}  // namespace poolscope
