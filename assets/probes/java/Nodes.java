package tb_probes;

import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;

/** Trees and linked lists, to and from the lists that LeetCode writes for them. A file may declare its own nodes. */
final class Nodes {
    /** A result may have a cycle, and writing it must end. */
    private static final int MOST_NODES = 100_000;

    private Nodes() {}

    static boolean isNode(Class<?> type) {
        return field(type, "val") != null && !links(type).isEmpty();
    }

    /** The first node, or null if there are no items. */
    static Object built(List<?> items, Class<?> type) throws ReflectiveOperationException {
        List<Object> nodes = new ArrayList<>();
        for (Object item : items) nodes.add(item == null ? null : newNode(type, Math.toIntExact((Long) item)));
        // After the first, each node in turn takes as many as it has links.
        int next = 1;
        List<Field> links = links(type);
        for (Object node : nodes) {
            if (node == null) continue;
            for (Field link : links) {
                if (next < nodes.size()) link.set(node, nodes.get(next++));
            }
        }
        return nodes.isEmpty() ? null : nodes.get(0);
    }

    static List<Object> asList(Object first) {
        List<Field> links = links(first.getClass());
        Field value = field(first.getClass(), "val");
        List<Object> nodes = new ArrayList<>(List.of(first));
        List<Object> items = new ArrayList<>();
        for (int place = 0; place < nodes.size(); place++) {
            Object node = nodes.get(place);
            items.add(node == null ? null : Values.read(value, node));
            if (node == null || nodes.size() >= MOST_NODES) continue;
            for (Field link : links) nodes.add(Values.read(link, node));
        }
        while (!items.isEmpty() && items.get(items.size() - 1) == null) items.remove(items.size() - 1);
        return items;
    }

    /** Any constructor will do: it gets the value, and null for each link. */
    private static Object newNode(Class<?> type, int value) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructors()[0];
        Class<?>[] takes = constructor.getParameterTypes();
        Object[] arguments = new Object[takes.length];
        for (int place = 0; place < takes.length; place++) arguments[place] = takes[place] == int.class ? value : null;
        constructor.setAccessible(true);
        Object node = constructor.newInstance(arguments);
        field(type, "val").set(node, value);
        return node;
    }

    private static List<Field> links(Class<?> type) {
        Field left = field(type, "left");
        Field right = field(type, "right");
        if (left != null && right != null) return List.of(left, right);
        Field next = field(type, "next");
        return next == null ? List.of() : List.of(next);
    }

    /** Null if a class of the user's has no such field, and for the library's classes. */
    private static Field field(Class<?> type, String name) {
        if (type.getClassLoader() == null) return null;
        for (Field field : type.getDeclaredFields()) {
            if (field.getName().equals(name) && field.trySetAccessible()) return field;
        }
        return null;
    }
}
