package tb_probes;

import java.lang.reflect.Array;
import java.lang.reflect.GenericArrayType;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.LinkedList;
import java.util.List;

/** Makes the values of a request into what a method takes. */
final class Arguments {
    private Arguments() {}

    /** Throws a `RuntimeException` if the value cannot be made one of that type. */
    static Object convert(Object value, Type type) throws ReflectiveOperationException {
        Class<?> raw = rawClass(type);
        if (raw.isArray()) {
            List<?> items = (List<?>) value;
            Type item = type instanceof GenericArrayType ? ((GenericArrayType) type).getGenericComponentType() : raw.getComponentType();
            Object array = Array.newInstance(raw.getComponentType(), items.size());
            for (int place = 0; place < items.size(); place++) Array.set(array, place, convert(items.get(place), item));
            return array;
        }
        if (Nodes.isNode(raw)) return Nodes.built((List<?>) value, raw);
        if (value instanceof List) {
            Type item = type instanceof ParameterizedType ? ((ParameterizedType) type).getActualTypeArguments()[0] : Object.class;
            List<Object> items = new ArrayList<>();
            for (Object each : (List<?>) value) items.add(convert(each, item));
            if (raw.isInstance(items)) return items;
            if (raw.isAssignableFrom(LinkedList.class)) return new LinkedList<>(items);
            if (raw.isAssignableFrom(LinkedHashSet.class)) return new LinkedHashSet<>(items);
            return raw.getConstructor(Collection.class).newInstance(items);
        }
        if (raw == char.class || raw == Character.class) return ((String) value).charAt(0);
        if (raw == StringBuilder.class) return new StringBuilder((String) value);
        if (raw == long.class || raw == Long.class) return (Long) value;
        if (raw == double.class || raw == Double.class) return ((Number) value).doubleValue();
        if (raw == float.class || raw == Float.class) return ((Number) value).floatValue();
        if (raw == short.class || raw == Short.class) return ((Long) value).shortValue();
        if (raw == byte.class || raw == Byte.class) return ((Long) value).byteValue();
        return value instanceof Long ? (Object) Math.toIntExact((Long) value) : value;
    }

    private static Class<?> rawClass(Type type) {
        if (type instanceof ParameterizedType) return rawClass(((ParameterizedType) type).getRawType());
        if (!(type instanceof GenericArrayType)) return type instanceof Class ? (Class<?>) type : Object.class;
        return Array.newInstance(rawClass(((GenericArrayType) type).getGenericComponentType()), 0).getClass();
    }
}
