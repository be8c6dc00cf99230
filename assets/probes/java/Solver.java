package tb_probes;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The user's classes, loaded afresh, and the way into them. */
final class Solver {
    private final URLClassLoader loader;
    private final String className;
    private final String methodName;
    /** Those of the last call, as it left them. */
    private Object[] arguments;
    /** Null for a static method. */
    private Object object;

    Solver(String folder, String className, String methodName) throws IOException {
        loader = new URLClassLoader(new URL[] {new File(folder).toURI().toURL()});
        this.className = className;
        this.methodName = methodName;
    }

    /** Runs the class's static initializers, if that has not been done. */
    Class<?> load() throws Failures.CannotCall {
        try {
            return Class.forName(className, true, loader);
        } catch (ClassNotFoundException absent) {
            throw new Failures.CannotCall(absent);
        }
    }

    /** The result as JSON. That of a void method is the list which it changed, or else its first list. */
    String call(List<?> values, boolean isTraced) throws Throwable {
        Constructor<?>[] constructors = load().getDeclaredConstructors();
        int needed = constructors.length == 1 && !isInner(load()) ? constructors[0].getParameterCount() : 0;
        Method method = method(values.size() - needed);
        List<Type> types = new ArrayList<>();
        if (method == null || Modifier.isStatic(method.getModifiers())) {
            method = method(values.size());
        } else if (needed > 0) {
            // The first arguments go to a constructor that needs any.
            types.addAll(Arrays.asList(constructors[0].getGenericParameterTypes()));
        }
        types.addAll(Arrays.asList(method.getGenericParameterTypes()));
        arguments = converted(values, types);
        if (method.getReturnType() != void.class) return Values.json(invoke(method, isTraced));
        String[] before = listsAsJson();
        invoke(method, isTraced);
        String[] after = listsAsJson();
        for (int place = 0; place < after.length; place++) {
            if (after[place] != null && !after[place].equals(before[place])) return after[place];
        }
        for (String list : after) {
            if (list != null) return list;
        }
        return "null";
    }

    Object[] argumentsAndResultVariable() throws Failures.CannotCall {
        String name = System.getenv("TB_RESULT_VARIABLE");
        if (name == null || name.isEmpty()) return arguments;
        Object[] all = Arrays.copyOf(arguments, arguments.length + 1);
        try {
            Field field = load().getDeclaredField(name);
            field.setAccessible(true);
            if (object != null || Modifier.isStatic(field.getModifiers())) all[arguments.length] = field.get(object);
        } catch (ReflectiveOperationException absent) {
            // It is a field of another class, and its place stays null.
        }
        return all;
    }

    void runMain(String[] words, boolean isTraced) throws Throwable {
        Method main = method(1) == null ? method(0) : method(1);
        arguments = main.getParameterCount() == 0 ? new Object[0] : new Object[] {words};
        invoke(main, isTraced);
        // Threads that `main` has started may still be running.
        Probe.on = isTraced;
    }

    private static Object[] converted(List<?> values, List<Type> types) throws Failures.CannotCall {
        Object[] converted = new Object[values.size()];
        try {
            for (int place = 0; place < converted.length; place++) {
                converted[place] = Arguments.convert(values.get(place), types.get(place));
            }
        } catch (ReflectiveOperationException | RuntimeException unsuited) {
            throw new Failures.CannotCall(unsuited);
        }
        return converted;
    }

    /** Null in the place of an argument that cannot change. */
    private String[] listsAsJson() {
        String[] texts = new String[arguments.length];
        for (int place = 0; place < texts.length; place++) {
            Object argument = arguments[place];
            if (Values.isObject(argument) || argument != null && Nodes.isNode(argument.getClass())) texts[place] = Values.json(argument);
        }
        return texts;
    }

    /** What runs before the method, such as a constructor, is no part of the run. */
    private Object invoke(Method method, boolean isTraced) throws Throwable {
        try {
            int first = arguments.length - method.getParameterCount();
            object = Modifier.isStatic(method.getModifiers()) ? null : instanceOf(method.getDeclaringClass(), Arrays.copyOf(arguments, first));
            method.setAccessible(true);
            Probe.on = isTraced;
            Object result = method.invoke(object, Arrays.copyOfRange(arguments, first, arguments.length));
            Probe.on = false;
            return result;
        } catch (InvocationTargetException wrapped) {
            throw wrapped.getCause();
        } catch (ReflectiveOperationException | IllegalArgumentException refused) {
            throw new Failures.CannotCall(refused);
        }
    }

    /** An inner class, which IntelliJ's plugin makes of `Solution`, needs an object of the class around it. */
    private static Object instanceOf(Class<?> type, Object[] values) throws ReflectiveOperationException {
        Object[] passed = isInner(type) ? new Object[] {instanceOf(type.getEnclosingClass(), values)} : values;
        Constructor<?> constructor;
        if (isInner(type)) constructor = type.getDeclaredConstructor(type.getEnclosingClass());
        else if (values.length == 0) constructor = type.getDeclaredConstructor();
        else constructor = type.getDeclaredConstructors()[0];
        constructor.setAccessible(true);
        return constructor.newInstance(passed);
    }

    private static boolean isInner(Class<?> type) {
        return type.getEnclosingClass() != null && !Modifier.isStatic(type.getModifiers());
    }

    /** Of two with as many parameters, a public one is likelier to be the entry. */
    private Method method(int count) throws Failures.CannotCall {
        Method found = null;
        for (Method method : load().getDeclaredMethods()) {
            boolean suits = method.getName().equals(methodName) && method.getParameterCount() == count && !method.isBridge();
            if (suits && (found == null || Modifier.isPublic(method.getModifiers()))) found = method;
        }
        return found;
    }
}
