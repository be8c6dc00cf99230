package tb_probes;

import java.io.IOException;
import java.io.OutputStream;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The calls in progress, their variables, and the log, which src/traced/log/record.rs describes. */
final class Tracer {
    private static final int BUFFERED = 1 << 15;

    private static final class Frame {
        Frame caller;
        /** For a lambda, the call whose variables it can see. */
        Frame outer;
        final List<Binding> locals = new ArrayList<>();
        int depth;
        int lastLine;
        int loopLine;
        String returned = "";
        boolean hasThrown;
    }

    private final OutputStream channel;
    private final StringBuilder log = new StringBuilder();
    /** The returns that an exception caused. They are written only if the run goes on. */
    private final StringBuilder unwound = new StringBuilder();
    private final List<Binding> fields = new ArrayList<>();
    private final List<String> gone = new ArrayList<>();
    private Object lastOwner;
    private Frame top;

    Tracer(OutputStream channel) {
        this.channel = channel;
    }

    synchronized void enter(int line, int lastLine, String name, boolean isNested, Object owner, Object[] locals) {
        if (top != null) look(null);
        Frame frame = new Frame();
        frame.depth = top == null ? 1 : top.depth + 1;
        if (frame.depth > Probe.MOST_DEPTH) end("limit depth");
        frame.caller = top;
        if (isNested && top != null) frame.outer = top.outer == null ? top : top.outer;
        frame.lastLine = lastLine;
        top = frame;
        log.append(isNested ? "N " : "C ").append(line).append(' ').append(name).append('\n');
        if (owner != null && owner != lastOwner) watchFields(owner);
        look(locals);
    }

    synchronized void step(int line, Object[] locals, boolean startsLoop) {
        if (top == null) return;
        look(locals);
        top.loopLine = startsLoop ? line : 0;
        log.append("L ").append(line).append('\n');
        // Written any earlier, a variable would be gone from the step that last used it.
        for (String name : gone) log.append("U ").append(name).append('\n');
        gone.clear();
        if (log.length() > BUFFERED) flush();
    }

    synchronized void turn(int line, Object[] locals) {
        if (top == null) return;
        if (top.loopLine != line) step(line, locals == null ? null : Arrays.copyOf(locals, locals.length - 2), false);
        top.loopLine = 0;
        look(locals);
    }

    synchronized void leaving(int line, Object[] locals) {
        if (top == null) return;
        look(locals);
        top.lastLine = line;
    }

    synchronized void returned(Object value) {
        if (top == null || Values.isDull(value)) return;
        Probe.on = false;
        try {
            top.returned = " " + Values.text(value, Values.MOST_ITEMS);
        } catch (RuntimeException stale) {
            top.returned = "";
        } finally {
            Probe.on = true;
        }
    }

    synchronized void thrown() {
        if (top == null) return;
        if (unwound.length() == 0) look(null);
        top.hasThrown = true;
    }

    synchronized void leave() {
        if (top == null) return;
        if (!top.hasThrown) look(null);
        (top.hasThrown ? unwound : log).append("R ").append(top.lastLine).append(top.returned).append('\n');
        for (Binding local : top.locals) local.release();
        gone.clear();
        top = top.caller;
        if (log.length() > BUFFERED) flush();
    }

    /** Writes what has changed, of all that the top call can reach by name. */
    private void look(Object[] locals) {
        if (unwound.length() > 0) {
            log.append(unwound);
            unwound.setLength(0);
        }
        // A collection may be of the user's own class, whose methods have probes too.
        Probe.on = false;
        try {
            if (locals != null) lookAtLocals(locals);
            for (Frame frame = locals == null ? top : top.outer; frame != null; frame = frame.outer) {
                for (Binding local : frame.locals) local.lookInside(log);
            }
            for (Binding field : fields) field.look(log);
        } finally {
            Probe.on = true;
        }
    }

    private void lookAtLocals(Object[] named) {
        List<Binding> locals = top.locals;
        int kept = 0;
        while (kept < locals.size() && 2 * kept < named.length && locals.get(kept).name.equals(named[2 * kept])) kept++;
        while (locals.size() > kept) {
            Binding left = locals.remove(locals.size() - 1);
            left.lookInside(log);
            left.release();
            if (left.isAnnounced()) gone.add(left.name);
        }
        for (int place = 0; 2 * place < named.length; place++) {
            if (place >= kept) {
                locals.add(new Binding((String) named[2 * place], null));
                gone.remove(locals.get(place).name);
            }
            locals.get(place).look(named[2 * place + 1], log);
        }
    }

    /** The owner is an object, or for a static method its class. */
    private void watchFields(Object owner) {
        lastOwner = owner;
        boolean isClass = owner instanceof Class;
        for (Field field : (isClass ? (Class<?>) owner : owner.getClass()).getDeclaredFields()) {
            boolean isStatic = Modifier.isStatic(field.getModifiers());
            boolean isConstant = isStatic && Modifier.isFinal(field.getModifiers()) && field.getType().isPrimitive();
            if (isConstant || field.isSynthetic() || isClass && !isStatic || !field.trySetAccessible()) continue;
            Binding binding = null;
            for (Binding known : fields) {
                if (known.name.equals(field.getName())) binding = known;
            }
            if (binding == null) {
                binding = new Binding(field.getName(), field);
                fields.add(binding);
            }
            if (binding.field.equals(field)) binding.owner = owner;
        }
    }

    synchronized void write(String record) {
        log.append(record).append('\n');
        if (log.length() > BUFFERED) flush();
    }

    synchronized void flush() {
        try {
            channel.write(log.toString().getBytes(StandardCharsets.UTF_8));
            log.setLength(0);
        } catch (IOException nobodyReads) {
            Runtime.getRuntime().halt(1);
        }
    }

    /** Does not return. */
    synchronized void end(String why) {
        log.append("\nX ").append(why).append('\n');
        flush();
        Runtime.getRuntime().halt(0);
    }
}
