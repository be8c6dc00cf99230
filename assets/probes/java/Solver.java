package tb_probes;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;

/** The user's classes, loaded afresh, and the way into them. */
final class Solver {
    private final URLClassLoader loader;
    private final String className;
    private final String methodName;

    Solver(String folder, String className, String methodName) throws IOException {
        loader = new URLClassLoader(new URL[] {new File(folder).toURI().toURL()});
        this.className = className;
        this.methodName = methodName;
    }

    /** The result as JSON. That of a void method is the list which it changed. */
    String call(List<?> values, boolean isTraced) throws Throwable {
        Method method = method(values.size());
        Object[] arguments = new Object[values.size()];
        String[] before = new String[arguments.length];
        boolean isVoid = method.getReturnType() == void.class;
        for (int place = 0; place < arguments.length; place++) {
            arguments[place] = Arguments.convert(values.get(place), method.getGenericParameterTypes()[place]);
            if (isVoid && Values.isObject(arguments[place])) before[place] = Values.json(arguments[place]);
        }
        Object result = invoke(method, arguments, isTraced);
        Probe.on = false;
        if (!isVoid) return Values.json(result);
        String unchanged = null;
        for (int place = 0; place < arguments.length; place++) {
            if (before[place] != null && !before[place].equals(Values.json(arguments[place]))) return Values.json(arguments[place]);
            if (unchanged == null) unchanged = before[place];
        }
        return String.valueOf(unchanged);
    }

    void runMain() throws Throwable {
        Method main = method(1) == null ? method(0) : method(1);
        invoke(main, main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]}, true);
    }

    /** What runs before the method, such as a constructor, is no part of the run. */
    private Object invoke(Method method, Object[] arguments, boolean isTraced) throws Throwable {
        try {
            Object object = null;
            if (!Modifier.isStatic(method.getModifiers())) {
                Constructor<?> constructor = method.getDeclaringClass().getDeclaredConstructor();
                constructor.setAccessible(true);
                object = constructor.newInstance();
            }
            method.setAccessible(true);
            Probe.on = isTraced;
            return method.invoke(object, arguments);
        } catch (InvocationTargetException wrapped) {
            throw wrapped.getCause();
        }
    }

    /** Of two with as many parameters, a public one is likelier to be the entry. */
    private Method method(int count) throws ClassNotFoundException {
        Method found = null;
        for (Method method : Class.forName(className, true, loader).getDeclaredMethods()) {
            boolean suits = method.getName().equals(methodName) && method.getParameterCount() == count && !method.isBridge();
            if (suits && (found == null || Modifier.isPublic(method.getModifiers()))) found = method;
        }
        return found;
    }
}
