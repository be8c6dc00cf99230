// What a lambda has in place of an array of arrays whose size is known only at run time.
#pragma once

#include "probe.hpp"

namespace tb_probe {

template <class Item, std::size_t Dimensions> struct View {
    Item* first;
    // In bytes: of the whole, of a row, and so on down to an item.
    std::size_t sizes[Dimensions + 1];

    decltype(auto) operator[](long long index) const {
        std::size_t length = sizes[1] == 0 ? 0 : sizes[0] / sizes[1];
        if (index < 0 || static_cast<std::size_t>(index) >= length) out_of_range(index, length);
        Item* start = first + static_cast<std::size_t>(index) * (sizes[1] / sizeof(Item));
        if constexpr (Dimensions == 1) {
            return *start;
        } else {
            View<Item, Dimensions - 1> row{start, {}};
            for (std::size_t depth = 0; depth < Dimensions; ++depth) row.sizes[depth] = sizes[depth + 1];
            return row;
        }
    }
};

template <class Item, class... Sizes> View<Item, sizeof...(Sizes) - 1> view_of(Item* first, Sizes... sizes) {
    return {first, {sizes...}};
}

}  // namespace tb_probe
