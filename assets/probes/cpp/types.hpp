// Describes any C++ type as plain data, so that one runtime, compiled once, can read every variable.
// Containers are told by their members, so this needs none of their headers.
#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

namespace tb_probe {

enum class Kind { Hidden, Bool, Char, Signed, Unsigned, Real, Pointer, Text, List, Set, Map, Tuple };

struct Span {
    const void* data;  // Null unless the items lie side by side.
    std::size_t count;
};

struct Visitor;

struct Type {
    Kind kind;
    std::size_t size;
    const Type* item = nullptr;                         // Of items that lie side by side, or what is pointed at.
    Span (*span)(const void*) = nullptr;                // An array has none: its size tells.
    void (*each)(const void*, Visitor&) = nullptr;      // A map gives keys and values in turn, and a node its value and its links.
    const char* names = nullptr;                        // Of the user's own class and then its fields, with spaces between.
};

template <class T> constexpr Type describe();
template <class T> inline constexpr Type type_of = describe<std::remove_cv_t<T>>();

struct Visitor {
    // Whether to go on.
    virtual bool take(const void* address, const Type& type) = 0;
    template <class T> bool operator()(const T& value) { return take((const void*)&value, type_of<T>); }

protected:
    ~Visitor() = default;
};

#define TB_TRAIT(name, ...)                                          \
    template <class T, class = void> inline constexpr bool name = false; \
    template <class T> inline constexpr bool name<T, std::void_t<__VA_ARGS__>> = true;
template <class T> const T& some();
TB_TRAIT(is_text, typename T::traits_type, decltype(some<T>().substr(0)))
TB_TRAIT(is_container, typename T::value_type, decltype(some<T>().begin()), decltype(some<T>().size()))
TB_TRAIT(is_contiguous, decltype(some<T>().data() + 1))
TB_TRAIT(is_indexed, decltype(some<T>().begin() + some<T>().size()), decltype(some<T>()[0]))
TB_TRAIT(has_keys, typename T::key_type)
TB_TRAIT(has_values, typename T::mapped_type)
TB_TRAIT(is_adapter, typename T::container_type, decltype(some<T>().size()))
TB_TRAIT(is_bitset, decltype(some<T>().test(0)), decltype(some<T>().to_ulong()))
TB_TRAIT(is_tuple, decltype(std::tuple_size<T>::value))
TB_TRAIT(has_fields, decltype(&T::tb_fields))
TB_TRAIT(is_node, decltype(some<T>()->val + 0))
TB_TRAIT(is_tree_node, decltype(some<T>()->left), decltype(some<T>()->right))
TB_TRAIT(is_list_node, decltype(some<T>()->next))
#undef TB_TRAIT

// A stack or a queue keeps its container as a protected member.
template <class T> struct Opened : T {
    static const typename T::container_type& of(const T& adapter) { return adapter.*&Opened::c; }
};

template <class T> Span span_of(const void* address) {
    const T& value = *static_cast<const T*>(address);
    if constexpr (is_contiguous<T>) return {value.data(), value.size()};
    else return {nullptr, value.size()};
}

template <class T, std::size_t... Place>
void each_field([[maybe_unused]] const T& tuple, [[maybe_unused]] Visitor& visit, std::index_sequence<Place...>) {
    using std::get;
    (visit(get<Place>(tuple)), ...);
}

template <class T> void each_of(const void* address, Visitor& visit) {
    const T& value = *static_cast<const T*>(address);
    if constexpr (has_fields<T>) {
        value.tb_fields(visit);
    } else if constexpr (std::is_pointer_v<T>) {
        if (!visit(value->val)) return;
        if constexpr (is_tree_node<T>) visit(value->left) && visit(value->right);
        else if constexpr (is_list_node<T>) visit(value->next);
    } else if constexpr (is_adapter<T>) {
        each_of<typename T::container_type>(&Opened<T>::of(value), visit);
    } else if constexpr (is_bitset<T>) {
        for (std::size_t place = 0; place < value.size() && visit(value.test(place));) ++place;
    } else if constexpr (is_container<T>) {
        for (const typename T::value_type& item : value) {
            if constexpr (has_values<T>) {
                if (!visit(item.first) || !visit(item.second)) return;
            } else if (!visit(item)) {
                return;
            }
        }
    } else {
        each_field(value, visit, std::make_index_sequence<std::tuple_size<T>::value>{});
    }
}

template <class T> constexpr Type describe() {
    using Target = std::remove_pointer_t<T>;
    if constexpr (std::is_function_v<Target>) return {Kind::Hidden, 1};
    else if constexpr (std::is_same_v<T, bool>) return {Kind::Bool, 1};
    else if constexpr (std::is_same_v<T, char>) return {Kind::Char, 1};
    else if constexpr (std::is_floating_point_v<T>) return {Kind::Real, sizeof(T)};
    else if constexpr ((std::is_integral_v<T> || std::is_enum_v<T>) && sizeof(T) <= 8)
        return {std::is_unsigned_v<T> ? Kind::Unsigned : Kind::Signed, sizeof(T)};
    else if constexpr (std::is_array_v<T>) return {Kind::List, sizeof(T), &type_of<std::remove_cv_t<std::remove_extent_t<T>>>};
    else if constexpr (std::is_pointer_v<T> && is_node<T>) return {Kind::Pointer, sizeof(T), nullptr, nullptr, each_of<T>};
    else if constexpr (std::is_pointer_v<T> && has_fields<Target>)
        return {Kind::Pointer, sizeof(T), &type_of<std::remove_cv_t<Target>>};
    else if constexpr (std::is_pointer_v<T> && (std::is_arithmetic_v<Target> || std::is_array_v<Target>))
        return {Kind::Pointer, sizeof(T), &type_of<std::remove_cv_t<Target>>};
    else if constexpr (std::is_pointer_v<T>) return {Kind::Pointer, sizeof(T)};
    else if constexpr (has_fields<T>) return {Kind::Tuple, sizeof(T), nullptr, nullptr, each_of<T>, T::tb_names()};
    else if constexpr (is_text<T>) return {Kind::Text, sizeof(T), nullptr, span_of<T>};
    else if constexpr (is_container<T> && is_contiguous<T>)
        return {Kind::List, sizeof(T), &type_of<typename T::value_type>, span_of<T>};
    else if constexpr (is_container<T> || is_adapter<T> || is_bitset<T>)
        return {has_values<T> ? Kind::Map : has_keys<T> ? Kind::Set : Kind::List, sizeof(T), nullptr, span_of<T>, each_of<T>};
    else if constexpr (is_tuple<T>) return {Kind::Tuple, sizeof(T), nullptr, nullptr, each_of<T>};
    else return {Kind::Hidden, sizeof(T)};
}

}  // namespace tb_probe
