package tb_probes;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A value as text, and as a copy to compare with later. None of this calls a user's `equals` or `toString`. */
final class Values {
    static final int MOST_ITEMS = 1000;
    private static final int MOST_ITEMS_IN_A_FIELD = 26;
    private static final int MOST_NESTING = 8;
    private static final Object[] NONE = {};

    private Values() {}

    static boolean isPlain(Object value) {
        return value == null || value instanceof Integer || value instanceof String || value instanceof Character
                || value instanceof Boolean || value instanceof Long || value instanceof Double
                || value instanceof Number && value.getClass().getClassLoader() == null && value instanceof Comparable;
    }

    static boolean isList(Object value) {
        return value.getClass().isArray() || value instanceof Collection && !(value instanceof Set);
    }

    /** Whether it can change while its name stays bound to it. */
    static boolean isObject(Object value) {
        return !isPlain(value)
                && (isList(value) || value instanceof Set || value instanceof Map || value instanceof CharSequence);
    }

    /** Lambdas, scanners and the like say nothing of a search. */
    static boolean isDull(Object value) {
        if (isPlain(value) || isObject(value) || value instanceof Map.Entry || value instanceof Enum) return false;
        Class<?> type = value.getClass();
        return type.isSynthetic() || type.getClassLoader() == null || type.getSimpleName().equals("Solution");
    }

    static int count(Object value) {
        if (value instanceof Object[]) return ((Object[]) value).length;
        if (value instanceof Collection) return ((Collection<?>) value).size();
        if (value instanceof Map) return ((Map<?, ?>) value).size();
        return value instanceof Map.Entry ? 2 : Array.getLength(value);
    }

    /** The first items of a container, or null for anything else. Those of a map are its entries. */
    static Object[] items(Object value, int most) {
        if (value instanceof Map) return items(((Map<?, ?>) value).entrySet(), most);
        if (value instanceof Map.Entry) {
            return new Object[] {((Map.Entry<?, ?>) value).getKey(), ((Map.Entry<?, ?>) value).getValue()};
        }
        if (value instanceof Collection) {
            Collection<?> all = (Collection<?>) value;
            if (all.size() <= most) return all.isEmpty() ? NONE : all.toArray();
            List<Object> first = new ArrayList<>();
            for (Iterator<?> each = all.iterator(); first.size() < most; ) first.add(each.next());
            return first.toArray();
        }
        if (!value.getClass().isArray()) return null;
        int count = Math.min(Array.getLength(value), most);
        if (value instanceof Object[]) return Arrays.copyOf((Object[]) value, count, Object[].class);
        Object[] boxed = new Object[count];
        for (int place = 0; place < count; place++) boxed[place] = Array.get(value, place);
        return boxed;
    }

    /** A container as it was. Its items are an array of primitives, or of copies. */
    private static final class Copy {
        int count;
        Object items;
    }

    static Object copy(Object value, int most, int depth) {
        if (isPlain(value) || depth > MOST_NESTING) return value;
        if (value instanceof CharSequence) return new StringBuilder((CharSequence) value);
        Copy copy = new Copy();
        Class<?> item = value.getClass().getComponentType();
        if (item != null && item.isPrimitive()) {
            copy.items = Array.newInstance(item, Math.min(count(value), most));
            System.arraycopy(value, 0, copy.items, 0, Array.getLength(copy.items));
        } else {
            Object[] items = items(value, most);
            if (items == null) return value;
            Object[] copies = new Object[items.length];
            for (int place = 0; place < items.length; place++) copies[place] = copy(items[place], most, depth + 1);
            copy.items = copies;
        }
        copy.count = count(value);
        return copy;
    }

    static Object[] itemsOfCopy(Object copy) {
        Object items = ((Copy) copy).items;
        return items instanceof Object[] ? (Object[]) items : items(items, Integer.MAX_VALUE);
    }

    static boolean isSame(Object value, Object old, int most) {
        if (value == old) return true;
        // Boards are compared at every step, so their rows come before the slower tests for interfaces.
        if (old instanceof Copy) {
            Object items = ((Copy) old).items;
            if (value instanceof char[] && items instanceof char[]) return isSame((char[]) value, (char[]) items, (Copy) old);
            if (value instanceof int[] && items instanceof int[]) return isSame((int[]) value, (int[]) items, (Copy) old);
            if (value instanceof boolean[] && items instanceof boolean[]) return isSame((boolean[]) value, (boolean[]) items, (Copy) old);
        }
        if (isPlain(value)) return value != null && value.equals(old);
        if (value instanceof CharSequence) {
            return old instanceof StringBuilder && CharSequence.compare((CharSequence) value, (StringBuilder) old) == 0;
        }
        if (!(old instanceof Copy) || !isObject(value) && !(value instanceof Map.Entry)) return false;
        Copy copy = (Copy) old;
        if (count(value) != copy.count) return false;
        int n = Math.min(copy.count, most);
        Object[] items = value instanceof Object[] ? (Object[]) value : items(value, most);
        Object[] copies = itemsOfCopy(copy);
        for (int place = 0; place < n; place++) {
            if (!isSame(items[place], copies[place], most)) return false;
        }
        return true;
    }

    /** On a short row, a plain loop is quicker than `Arrays.equals`. */
    private static boolean isSame(char[] value, char[] old, Copy copy) {
        if (value.length != copy.count) return false;
        for (int place = 0; place < old.length; place++) {
            if (value[place] != old[place]) return false;
        }
        return true;
    }

    private static boolean isSame(int[] value, int[] old, Copy copy) {
        if (value.length != copy.count) return false;
        for (int place = 0; place < old.length; place++) {
            if (value[place] != old[place]) return false;
        }
        return true;
    }

    private static boolean isSame(boolean[] value, boolean[] old, Copy copy) {
        if (value.length != copy.count) return false;
        for (int place = 0; place < old.length; place++) {
            if (value[place] != old[place]) return false;
        }
        return true;
    }

    /** In the log's notation. */
    static String text(Object value, int most) {
        return write(new StringBuilder(), value, most, false, 0).toString();
    }

    /** Whole, and as LeetCode shows it. */
    static String json(Object value) {
        return write(new StringBuilder(), value, Integer.MAX_VALUE, true, 0).toString();
    }

    private static StringBuilder write(StringBuilder out, Object value, int most, boolean isJson, int depth) {
        if (value instanceof CharSequence || value instanceof Character) {
            String text = value.toString();
            return quote(out, isJson || text.length() <= MOST_ITEMS ? text : text.substring(0, MOST_ITEMS));
        }
        boolean isOdd = (value instanceof Double || value instanceof Float) && !Double.isFinite(((Number) value).doubleValue());
        if (isPlain(value) && !isOdd) return out.append(value);
        if (isJson && Nodes.isNode(value.getClass())) return write(out, Nodes.asList(value), most, true, depth);
        Object[] items = depth > MOST_NESTING ? null : items(value, most);
        if (items == null) return quote(out.append(isJson ? "" : "?"), isOdd ? value.toString() : describe(value));
        String brackets = value instanceof Map ? "{}" : isJson || isList(value) ? "[]" : value instanceof Set ? "{}" : "()";
        out.append(brackets.charAt(0));
        for (int place = 0; place < items.length; place++) {
            Object item = items[place];
            if (place > 0) out.append(',');
            if (value instanceof Map) {
                Object key = ((Map.Entry<?, ?>) item).getKey();
                boolean mustQuote = isJson && !(key instanceof CharSequence || key instanceof Character);
                write(out, mustQuote ? json(key) : key, most, isJson, depth + 1).append(':');
                item = ((Map.Entry<?, ?>) item).getValue();
            }
            write(out, item, most, isJson, depth + 1);
        }
        if (count(value) > items.length) out.append(",..").append(count(value) - items.length);
        if (items.length == 0 && value instanceof Set && !isJson) out.append(',');
        return out.append(brackets.charAt(1));
    }

    /** The fields of an object of the user's own class, as a map in the log's notation. Null for any other value. */
    static String fields(Object value) {
        if (isPlain(value) || value.getClass().getClassLoader() == null) return null;
        if (value instanceof Enum || isObject(value) || isDull(value)) return null;
        List<String> pairs = new ArrayList<>();
        for (Field field : value.getClass().getDeclaredFields()) {
            if (field.isSynthetic() || Modifier.isStatic(field.getModifiers()) || !field.trySetAccessible()) continue;
            pairs.add(text(field.getName(), MOST_ITEMS) + ":" + text(read(field, value), MOST_ITEMS_IN_A_FIELD));
        }
        return "{" + String.join(",", pairs) + "}";
    }

    /** Such as `TreeNode(3)`, for a class with fields that are plain values. */
    private static String describe(Object value) {
        if (value instanceof Enum) return ((Enum<?>) value).name();
        List<String> parts = new ArrayList<>();
        for (Field field : value.getClass().getDeclaredFields()) {
            if (!field.getType().isPrimitive() || (field.getModifiers() & Modifier.STATIC) != 0) continue;
            if (field.trySetAccessible()) parts.add(String.valueOf(read(field, value)));
        }
        return value.getClass().getSimpleName() + "(" + String.join(", ", parts) + ")";
    }

    static Object read(Field accessible, Object owner) {
        try {
            return accessible.get(owner);
        } catch (IllegalAccessException refused) {
            throw new IllegalStateException(refused);
        }
    }

    static StringBuilder quote(StringBuilder out, String text) {
        out.append('"');
        for (int place = 0; place < text.length(); place++) {
            char letter = text.charAt(place);
            if (letter < 0x20) {
                out.append(letter < 0x10 ? "\\u000" : "\\u00").append(Integer.toHexString(letter));
            } else {
                out.append(letter == '"' || letter == '\\' ? "\\" : "").append(letter);
            }
        }
        return out.append('"');
    }
}
