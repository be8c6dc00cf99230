// What the generated `main` calls a user's function with. src/traced/protocol.rs describes the requests.
//
//     while (next_call()) {
//         Argument<vector<int>&> a;
//         begin();
//         Result{}, object->f(a.get());
//         finish_call();
//     }
#pragma once

#include "probe.hpp"
#include "view.hpp"

namespace tb_probe {

bool next_call();
void finish_call();

// These read the arguments of the call in hand.
long long read_integer();
double read_real();
Span read_text();
void open_list();
bool has_item();
bool take_null();

// A void function's result is among its arguments.
void passed(const void* address, const Type& type);

// A variable in which the function leaves its result counts as one more.
template <class T> void report(T& variable) { passed((const void*)&variable, type_of<std::remove_cv_t<T>>); }

struct Result {};
void answered(const void* address, const Type& type);

template <class T> void operator,(Result, T&& value) {
    answered((const void*)&value, type_of<std::remove_cv_t<std::remove_reference_t<T>>>);
}

// A file may declare its own nodes, with any constructors or none.
template <class Node> Node* read_node() {
    if (take_null()) return nullptr;
    Node* node;
    if constexpr (std::is_constructible_v<Node, int>) node = new Node(0);
    else node = new Node{};
    node->val = static_cast<decltype(node->val)>(read_integer());
    if constexpr (is_tree_node<Node*>) node->left = node->right = nullptr;
    else node->next = nullptr;
    return node;
}

// Each item fills the first link that is still open: a tree's come level by level.
template <class Declared> void read_nodes(Declared*& first_declared) {
    using Node = std::remove_const_t<Declared>;
    Node*& first = const_cast<Node*&>(first_declared);
    struct OpenLink {
        Node** link;
        OpenLink* later;
    };
    OpenLink* open = new OpenLink{&first, nullptr};
    OpenLink* last = open;
    first = nullptr;
    for (open_list(); has_item(); open = open->later) {
        Node* node = *open->link = read_node<Node>();
        if (!node) continue;
        if constexpr (is_tree_node<Node*>) {
            last = last->later = new OpenLink{&node->left, nullptr};
            last = last->later = new OpenLink{&node->right, nullptr};
        } else {
            last = last->later = new OpenLink{&node->next, nullptr};
        }
    }
}

template <class T> void read(T& value) {
    if constexpr (std::is_pointer_v<T> && is_node<T>) {
        read_nodes(value);
    } else if constexpr (std::is_same_v<T, char>) {
        value = *static_cast<const char*>(read_text().data);
    } else if constexpr (std::is_floating_point_v<T>) {
        value = static_cast<T>(read_real());
    } else if constexpr (std::is_integral_v<T>) {
        value = static_cast<T>(read_integer());
    } else if constexpr (is_text<T>) {
        Span text = read_text();
        value = T(static_cast<const char*>(text.data), text.count);
    } else if constexpr (std::is_array_v<T> || (is_tuple<T> && is_container<T>)) {
        open_list();
        for (std::size_t place = 0; has_item(); ++place) read(checked(value)[place]);
    } else if constexpr (is_container<T>) {
        for (open_list(); has_item();) {
            typename T::value_type item{};
            read(item);
            value.insert(value.end(), static_cast<typename T::value_type&&>(item));
        }
    } else {
        static_assert(is_tuple<T>, "only numbers, strings and lists of them can be passed");
        open_list();
        if (has_item()) read(value.first);
        if (has_item()) read(value.second);
        if (has_item()) out_of_range(2, 2);
    }
}

template <class Declared, class Passed = std::decay_t<Declared>, bool = is_node<Passed>> struct Argument {
    Passed value{};

    Argument() {
        read(value);
        passed(&value, type_of<Passed>);
    }

    std::conditional_t<std::is_rvalue_reference_v<Declared>, Passed&&, Passed&> get() {
        return static_cast<decltype(get())>(value);
    }
};

// A parameter such as `int a[]` or `char* s`.
template <class Declared, class Item> struct Argument<Declared, Item*, false> {
    static constexpr std::size_t MOST = 10000;
    std::remove_cv_t<Item>* items = new std::remove_cv_t<Item>[MOST + 1]{};

    Argument() {
        std::size_t count = 0;
        if constexpr (std::is_same_v<std::remove_cv_t<Item>, char>) {
            Span text = read_text();
            for (; count < text.count && count < MOST; ++count) items[count] = static_cast<const char*>(text.data)[count];
        } else {
            for (open_list(); count < MOST && has_item(); ++count) read(items[count]);
        }
        passed(items, array_of(type_of<std::remove_cv_t<Item>>, count * sizeof(Item)));
    }

    ~Argument() { delete[] items; }

    Item* get() { return items; }
};

}  // namespace tb_probe
