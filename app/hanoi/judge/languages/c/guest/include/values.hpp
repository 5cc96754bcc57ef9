/* Tells the tracer how to read a C++ variable. None of the program's own code is run for that. */
#pragma once

template <class T> int hanoi_read(const void *object, void *to, int most) {
    const T &items = *static_cast<const T *>(object);
    using Item = std::conditional_t<std::is_same_v<T, std::string>, char, int>;
    int count = to ? std::min<size_t>(items.size(), most / sizeof(Item)) : items.size();
    for (int index = 0; to && index < count; index++) {
        Item item = items[index];
        memcpy(static_cast<Item *>(to) + index, &item, sizeof item);
    }
    return count * sizeof(Item);
}

template <class T> constexpr int hanoi_kind() {
    using Pointee = std::remove_cv_t<std::remove_pointer_t<std::decay_t<T>>>;
    if (std::is_same_v<T, bool>) return HANOI_TRUTH;
    if (std::is_same_v<T, char>) return HANOI_CHARACTER;
    if (std::is_floating_point_v<T>) return HANOI_REAL;
    if (std::is_integral_v<T> || std::is_enum_v<T>) return std::is_unsigned_v<T> ? HANOI_UNSIGNED : HANOI_SIGNED;
    if (std::is_same_v<T, std::string>) return HANOI_TEXT;
    if (std::is_same_v<Pointee, char>) return std::is_array_v<T> ? HANOI_TEXT : HANOI_TEXT_POINTER;
    if (std::is_same_v<Pointee, int> && std::is_array_v<T>) return HANOI_NUMBERS;
    return std::is_pointer_v<T> ? HANOI_POINTER : HANOI_OBJECT;
}

template <class T> void hanoi_show(int slot, const char *name, const T &x) {
    hanoi_variable(slot, name, __builtin_addressof(x), sizeof x, hanoi_kind<std::remove_cv_t<T>>(), nullptr);
}

inline void hanoi_show(int slot, const char *name, const std::string &x) {
    hanoi_variable(slot, name, &x, 0, HANOI_TEXT, hanoi_read<std::string>);
}

template <class T = int> void hanoi_show(int slot, const char *name, const std::vector<int, std::allocator<T>> &x) {
    hanoi_variable(slot, name, &x, 0, HANOI_LIST, hanoi_read<std::vector<T>>);
}

/* A stack is only the deque inside it. */
template <class T = int> void hanoi_show(int slot, const char *name, const std::stack<int, std::deque<T>> &x) {
    hanoi_variable(slot, name, &x, 0, HANOI_LIST, hanoi_read<std::deque<T>>);
}

/* This takes an array whose size is only known at run time, which no template can. */
inline void hanoi_show(int slot, const char *name, ...) {}

#define HANOI_KIND(x) hanoi_kind<std::remove_cv_t<decltype(x)>>()
#define HANOI_VARIABLE(slot, name, x) hanoi_show(slot, name, x)
