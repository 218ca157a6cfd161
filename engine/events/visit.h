#pragma once

#include <variant>

#include <boost/mp11/algorithm.hpp>

namespace poolscope {

/// `std::visit` as a switch that the compiler can inline into. For this many kinds GCC's goes through a
/// table of functions, which shows in the cost of every task.
template <class Visitor, class... Kinds>
void visitInline(const Visitor& visitor, const std::variant<Kinds...>& variant) {
    boost::mp11::mp_with_index<sizeof...(Kinds)>(variant.index(),
                                                 [&](auto index) { visitor(*std::get_if<index>(&variant)); });
}

}  // namespace poolscope
